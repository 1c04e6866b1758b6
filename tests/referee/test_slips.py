"""One slip in a game's file gets one message, on its own line, with a remedy that fits."""

import re
import tracemalloc

import pytest

from hogwarts_unit.games.contract import BadFile
from hogwarts_unit.referee.game_files import GameFiles
from hogwarts_unit.settings.document import SCREENFUL

CHART = """version = 1
beasts = [
  { name = "Imp", classification = "Cheeky", colour = "Red", location = "South America", size = "Tiny" },
  # the big one
  { name = "Roc", classification = "Proud", colour = "White", location = "Asia", size = "Giant" },
  { name = "Elf", classification = "Shy", colour = "Green", location = "South America", size = "Small" },
]

[piles]
colour = { Red = 3, White = 2, Green = 1 }
"""
BOARD = '''die = [1, 2, "passage"]
[interior]
map = """
P o M
o . o
C o P
"""
[grounds]
map = """
P o L
o . o
S o P
"""
[grounds.names]
c1 = "Lake"
'''
NAMES = {CHART: "beasts-chart", BOARD: "beasts-board"}


@pytest.fixture
def files(tmp_path):
    return GameFiles(tmp_path)


def problems(files, name, text):
    with pytest.raises(BadFile) as refusal:
        files.put_toml(name, text.encode())
    return refusal.value.problems


@pytest.mark.parametrize(
    ("text", "good", "bad", "message"),
    [
        (CHART, "},\n]", "},", r"line 6: the list that opens on line 2 needs its closing \]"),
        (CHART, '"Tiny" },', '"Tiny" }', "line 3: a comma is missing at the end"),
        (CHART, '"Proud",', '"Proud"', "line 5: .*Check its commas"),
        (CHART, ', size = "Giant"', "", r'line 5: beasts\[2\]: "size" is missing'),
        (CHART, 'size = "Giant"', 'sise = "Giant"', 'line 5: .*Did you mean "size"'),
        (CHART, '"Shy"', f'"{"y" * 25}"', "line 6: .*too long"),
        (CHART, '"Shy"', "XXX", 'line 6: .*classification = "XXX"'),
        (CHART, '"Shy"', '"Shy', 'line 6: .*closing " is missing'),
        (CHART, "colour = { Red", "location = { South America", 'line 10: .*"South America" ='),
        (BOARD, 'C o P\n"""', "C o P", 'line 6: the text that opens on line 3 needs its closing """'),
        (BOARD, 'S o P\n"""', "S o P", "line 12: the text that opens on line 9"),
        (BOARD, "P o M", "P o M o", "Interior: row 1 is longer"),
        (BOARD, '"passage"', '"pasage"', 'line 1: .*"passage"'),
        (BOARD, '"passage"', "passage", 'line 1: .*in quotes: "passage"'),
        (BOARD, '"Lake"', '"Lake"\njoins = [["a1", "c3"]]', r"line 16: .*straight under \[grounds\]"),
    ],
    ids=lambda value: NAMES.get(value, value[:24]),
)
def test_one_slip_gets_one_message(files, text, good, bad, message):
    (problem,) = problems(files, NAMES[text], text.replace(good, bad))
    assert re.search(message, problem)


@pytest.mark.parametrize(("ours", "theirs"), [("colour", "color"), ("South America", "South\xa0America")])
def test_another_spelling_of_the_same_thing_is_the_same_chart(files, ours, theirs):
    charts = []
    for text in (CHART, CHART.replace(ours, theirs, 1), CHART.replace(ours, theirs)):
        files.put_toml("beasts-chart", text.encode())
        charts.append(files.content("beasts-chart"))
    assert charts[0] == charts[1] == charts[2]


def test_a_long_text_may_hold_what_looks_like_a_key(files):
    files.put_toml("hogwarts-deck", b'[[card]]\nname = "A"\neffect = "back"\nflavour = """\nE = mc2"""')
    assert files.content("hogwarts-deck").card[0].flavour == "E = mc2"


@pytest.mark.parametrize(
    "junk",
    [
        "=" * 32_000,
        '"e' + "\u0301\u0316" * 16_000 + '" = 1',
        "[" + "a." * 16_000 + "a]\n" + "".join(f"{key}=1\n" for key in range(4000)),
        '"#".' + "a." * 30_000 + "a = 1",
        '"\\' * 30_000,
        "a = " + "[" * 30_000,
    ],
    ids=range(6),
)
def test_junk_is_refused_briefly_and_in_little_memory(files, junk):
    tracemalloc.start()
    found = problems(files, "hogwarts-deck", junk)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len("".join(found)) < 500
    assert peak < 200 * len(junk.encode())


def test_thousands_of_faults_are_the_first_few_and_a_count(files):
    *first, count = problems(files, "hogwarts-board", f"[sections]\nhall = [{'1,' * 5000}]")
    assert (len(first), count) == (SCREENFUL, f"And {5000 - SCREENFUL} more. Mend these first.")
