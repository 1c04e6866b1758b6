"""What the referee shows to the table."""

from dataclasses import dataclass

import msgspec

from hogwarts_unit.referee.journal import Match
from hogwarts_unit.referee.requests import Conflict
from hogwarts_unit.unit.sounds import Sound


@dataclass(frozen=True)
class Followed:
    match: Match | None
    view: dict[str, object] | None  # `game` in the API's state
    just_heard: Sound | None
    save_warning: str | None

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
        "log": [{"number": number, "text": text} for number, text in match.log],
        "can_undo": match.position.before is not None,
        "winner": outcome.winner if outcome else None,
        "die": game.die(match.setup),
        "awaited_button": game.awaited_button(match.state),
        "view": msgspec.to_builtins(game.view(match.setup, match.state)),
    }
