"""What several commands read."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from hogwarts_unit.cli import FILES, Failure
from hogwarts_unit.client import Unit, WrongKey
from hogwarts_unit.settings import settings_file, table_key


def valid_settings(path: Path | None) -> settings_file.Settings:
    """Only `run` plays on past a fault. An answer from half a file would mislead."""
    loaded = settings_file.load(path)
    if loaded.problems:
        raise Failure("\n".join(loaded.problems))
    return loaded.settings


def game_files(arguments: Namespace, game: str) -> dict[str, Any]:
    """A game's board and cards, by part: those named on the command line, or else ours."""
    from hogwarts_unit.games.contract import BadFile
    from hogwarts_unit.referee.game_files import GameFiles, built_in, load

    names = GameFiles.names(game)
    for part in FILES:
        if getattr(arguments, part) and part not in names:
            raise Failure(f"{game} has no {part}. It takes {' and '.join(f'--{part}' for part in names)}.")
    try:
        return {
            part: load(name, path) if (path := getattr(arguments, part)) else built_in(name)
            for part, name in names.items()
        }
    except BadFile as error:
        raise Failure(error) from error


def ask_unit(arguments: Namespace, route: str) -> dict[str, Any]:
    """Read a route of the unit that is running on this machine."""

    def ask(key: str | None) -> dict[str, Any]:
        host = f"[{arguments.host}]" if ":" in arguments.host else arguments.host
        return Unit(f"http://{host}:{arguments.port}", key).ask("GET", route, dict[str, Any])

    try:
        with suppress(WrongKey):  # the key is read only if it is needed, since that may take sudo
            return ask(None)
        return ask(table_key.read(arguments.state_dir))
    except ValueError as error:
        raise Failure("That --host is not an address. Give one like 127.0.0.1.") from error
    except WrongKey as error:
        remedy = "Give the --state-dir that it runs with."
        raise Failure(f"The unit's key is not the one in {arguments.state_dir}. {remedy}") from error
