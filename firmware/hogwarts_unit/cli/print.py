"""hogwarts-unit print"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib.util import find_spec

from hogwarts_unit.cli import Failure
from hogwarts_unit.cli.inputs import game_files
from hogwarts_unit.referee.game_files import rules


def main(arguments: Namespace) -> int:
    if find_spec("reportlab") is None:
        raise Failure('Printing needs the print extra. In the project\'s folder, run: pip install ".[print]"')
    if sys.platform != "win32":
        os.nice(10)  # the unit may be playing
    from hogwarts_unit.kit import pdf

    make: Callable[..., bytes] = pdf.hogwarts_kit if arguments.game == "hogwarts" else pdf.beasts_kit
    parts = game_files(arguments, arguments.game)
    try:
        arguments.output.write_bytes(make(**parts, rules=rules(arguments.game), paper=arguments.paper))
    except ValueError as error:
        raise Failure(error) from error
    except OSError as error:
        raise Failure(
            f"Cannot write {arguments.output} ({error.strerror}). Pick another --output."
        ) from error
    print(f"Wrote {arguments.output}. Print it at 100%, not scaled to fit.")
    return 0
