import pytest

from hogwarts_unit.unit.narrator import Narrator
from tests.stories.table import Table


def growl(table, then_wait):
    table.next_draws("growl")
    table.press("fluffy")
    table.wait(then_wait)


@pytest.mark.parametrize(
    ("narrator", "lines"), [(Narrator.ALWAYS, 2), (Narrator.AUTO, 1), (Narrator.NEVER, 0)]
)
def test_two_growls_in_a_row_are_explained_as_the_setting_says(narrator, lines):
    table = Table(narrator=narrator)
    growl(table, 10)
    growl(table, 10)
    assert table.played.count("say-growl") == lines


def test_a_sound_is_explained_again_only_when_unheard_for_five_minutes(table):
    for pause in (290, 290, 301, 10):
        growl(table, pause)
    assert table.played == ["ready", "growl", "say-growl", "growl", "growl", "growl", "say-growl"]


def test_switching_on_makes_the_narrator_explain_afresh(table):
    growl(table, 10)
    table.switch(on=False)
    table.switch(on=True)
    growl(table, 10)
    assert table.played.count("say-growl") == 2


def test_the_hat_speaks_for_itself(table):
    table.press("hat")
    table.wait(10)
    assert table.played == ["ready", *table.heard]


@pytest.mark.parametrize(("pause", "between"), [(2.05, []), (3, ["say-growl"])])
def test_a_press_cuts_the_line_short_or_forestalls_it(table, pause, between):
    growl(table, pause)
    table.next_draws("hufflepuff")
    table.press("hat")
    table.wait(10)
    assert table.played == ["ready", "growl", *between, "hufflepuff"]
