"""What several commands read."""

import json
from argparse import Namespace
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any

from hogwarts_unit.cli import Failure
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
    for part in ("deck", "chart"):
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
    port, state_dir = arguments.port, arguments.state_dir
    status, body = _get(port, route, {})
    if status == 401:
        status, body = _get(port, route, {"Authorization": f"Bearer {table_key.read(state_dir)}"})
    if status == 401:
        raise Failure(
            f"The unit's key is not the one in {state_dir}. Give the --state-dir that it runs with."
        )
    if not (status == 200 and isinstance(body, dict)):
        raise Failure(f"Something else is answering on port {port}. Give the unit's --port.")
    return body


def _get(port: int, route: str, headers: dict[str, str]) -> tuple[int, object]:
    connection = HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", route, headers=headers)
        response = connection.getresponse()
        return response.status, json.load(response)
    except (HTTPException, ValueError):
        return 0, None
    except OSError as error:
        raise Failure(
            f"No unit answers on port {port}. Start it with hogwarts-unit run, or give --port."
        ) from error
    finally:
        connection.close()
