"""Which cards have just changed hands, so that their new and old owners can be shown them."""

from collections import Counter

from msgspec import Struct

from hogwarts_unit.referee.journal import Match, Position

MOST_STEPS = 40


class News(Struct, frozen=True):
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


def of_step(match: Match, position: Position) -> dict[int, News]:
    """By seat. A step in which nobody gains a card has none: a player knows what they played."""
    if position.before is None:
        return {}
    news = {}
    for seat in range(len(match.phones)):
        had, has = (
            Counter(match.game.cards_held(match.setup, at.state, seat)) for at in (position.before, position)
        )
        if had != has:
            news[seat] = News(tuple((has - had).elements()), tuple((had - has).elements()))
    return news if any(one.gained for one in news.values()) else {}


def for_seat(match: Match, seat: int) -> News:
    """It lasts for a round, as the next player may roll before its owner has looked."""
    since = match.game.turns_begun(match.state) - len(match.phones)
    position = match.position
    for _ in range(MOST_STEPS):
        if position.before is None or match.game.turns_begun(position.state) <= since:
            break
        if news := of_step(match, position).get(seat):
            return news
        position = position.before
    return News()
