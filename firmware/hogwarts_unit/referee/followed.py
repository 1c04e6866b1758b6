"""What the referee shows to the table."""

from dataclasses import dataclass

import msgspec

from hogwarts_unit.referee import card_news
from hogwarts_unit.referee.journal import Match
from hogwarts_unit.referee.requests import Conflict
from hogwarts_unit.unit.sounds import Sound


@dataclass(frozen=True)
class Followed:
    match: Match | None
    view: dict[str, object] | None  # `game` in the API's state
    just_heard: Sound | None
    save_warning: str | None
    table: dict[str, object]  # `table` in the API's state

    def in_play(self) -> Match:
        if self.match is None:
            raise Conflict("No game is being followed. Start one first.")
        return self.match


def public_view(match: Match | None) -> dict[str, object] | None:
    """What everyone may see."""
    if match is None:
        return None
    game, outcome = match.game, match.game.outcome(match.state)
    return {
        "name": match.name,
        "id": match.id,
        "revision": match.revision,
        "names": match.setup.names,
        "claimed": [phone is not None for phone in match.phones],
        "log": [line._asdict() for line in match.log],
        "latest": _latest(match),
        "hides_cards": game.hides_cards(match.setup),
        "can_undo": match.position.before is not None,
        "winner": outcome.winner if outcome else None,
        "die": game.die(match.setup),
        "awaited_button": game.awaited_button(match.state),
        "view": msgspec.to_builtins(game.view(match.setup, match.state)),
    }


def _latest(match: Match) -> dict[str, object]:
    """What the last move brought about: its lines, the sound that it heard, and whose cards it changed."""
    step = None if match.just_undone else match.position.step
    return {
        "first_line": match.latest_line,
        "sound": step.draw.heard.sound if step and step.draw and step.draw.heard else None,
        "hands": list(card_news.of_step(match, match.position)) if step else [],
    }
