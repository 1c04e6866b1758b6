"""The print-and-play kits and the cardboard case. They need reportlab, from the `print` extra.

Each kit is a cover and some chapters of sheets. A kit that cannot be printed raises ValueError,
whose message gives the cause and the remedy.
"""

from collections.abc import Sequence

from hogwarts_unit.games.beasts.board import Board as BeastsBoard
from hogwarts_unit.games.beasts.chart import Chart
from hogwarts_unit.games.contract import Rule
from hogwarts_unit.games.hogwarts.board import Board
from hogwarts_unit.games.hogwarts.deck import Deck
from hogwarts_unit.kit.pdf import beasts, case, hogwarts
from hogwarts_unit.kit.pdf.binding import bind
from hogwarts_unit.kit.pdf.render import render


def hogwarts_kit(board: Board, deck: Deck, rules: Sequence[Rule], paper: str) -> bytes:
    return render(bind(hogwarts.kit(board, deck, rules)), hogwarts.TITLE, paper)


def beasts_kit(board: BeastsBoard, chart: Chart, rules: Sequence[Rule], paper: str) -> bytes:
    return render(bind(beasts.kit(board, chart, rules)), beasts.TITLE, paper)


def cardboard_case(paper: str) -> bytes:
    return render(case.pages(), case.TITLE, paper)
