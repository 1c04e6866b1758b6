"""The games, by the names that commands, routes and saves use."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from hogwarts_unit.games import beasts, hogwarts
from hogwarts_unit.games.contract import Game, Refusal

AnyGame = Game[Any, Any, Any, Any]
GAMES: dict[str, AnyGame] = {"hogwarts": hogwarts.GAME, "beasts": beasts.GAME}


def check_options(game: str, options: Mapping[str, object]) -> None:
    try:
        msgspec.convert(options, {"hogwarts": hogwarts.Options, "beasts": beasts.Options}[game])
    except msgspec.ValidationError as error:
        raise Refusal(f"Those are not this game's options: {error}.") from error


def set_up(
    game: str,
    names: Sequence[str],
    files: Mapping[str, object],
    options: Mapping[str, object],
    laugh_hits_room: bool,
) -> object:
    """The game's own Setup. The options chosen for this game come before the settings'."""
    settings = {"laugh_hits_room": laugh_hits_room} if game == "hogwarts" else {}
    check_options(game, options)
    values = {"names": names, "options": {**settings, **options}, **files}
    return msgspec.convert(msgspec.to_builtins(values), GAMES[game].setup_type)
