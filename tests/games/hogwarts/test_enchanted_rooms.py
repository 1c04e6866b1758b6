"""Fluffy, Wizard Chess and the Mirror."""

import pytest

from hogwarts_unit.games.contract import Heard, Outcome, Roll
from hogwarts_unit.games.hogwarts import GAME, Options
from hogwarts_unit.games.hogwarts.actions import Fly, UseOwl
from hogwarts_unit.unit.sounds import Sound
from tests.games.hogwarts.table import Table


def test_landing_in_the_corridor_waits_for_fluffy_and_no_other_sound():
    table = Table(a="bathroom -1").roll(3)
    assert (table.button, table.view.roller) == ("fluffy", None)
    table.refuses(Roll(1), "turns").refuses(Heard(Sound.SPARKLE), "who-presses")


def test_a_big_roll_out_of_the_corridor_needs_no_press():
    assert Table(a="corridor 4").roll(6).stands(a="snare 2").button is None


def test_a_snore_moves_nobody_costs_no_turn_and_leaves_a_spell_to_get_past():
    table = Table(a="corridor 4").give("a", cards=["forward"]).roll(1).hear("snore").stands(a="corridor 5")
    table.cast("a", "forward").stands(a="snare 1").roll(1, 1).stands(a="snare 2")


def test_fluffy_sounds_once_a_turn():
    table = Table(a="corridor 1").give("a", cards=["forward"]).roll(1).hear("snore").cast("a", "forward")
    assert table.stands(a="corridor 6").button is None


def test_the_flute_takes_the_whole_corridor_on_and_a_broom_then_presses_in_chess():
    table = Table(a="corridor 1", b="corridor 4", c="snare 1", d="bathroom -1").give("a", brooms=1)
    table.roll(1).hear("flute").do(Fly()).hear("footsteps")
    table.stands(a="chess 1", b="snare 1", c="snare 1", d="bathroom -1")
    assert (table["a"].brooms, table.button) == (0, None)


def test_a_later_arrival_inherits_no_flute():
    table = Table(a="corridor 1", b="bathroom -1").roll(1).hear("flute").roll(1)
    assert table.stands(b="corridor 1").button == "fluffy"


def test_a_growl_gives_the_start_to_the_leader_and_evicts_whoever_stood_there():
    table = Table(a="bathroom -1", b="corridor 5", c="corridor 1").roll(3).hear("growl")
    assert table.stands(b="corridor 1", a="bathroom -1", c="bathroom -2").button is None


def test_a_lone_mover_on_the_start_stays_at_a_growl_and_does_not_land_again():
    table = Table({"corridor 1": "broom"}, a="bathroom -1").roll(1).hear("growl").stands(a="corridor 1")
    assert table["a"].brooms == 1


def test_everyone_lines_up_before_obeying_and_a_sixth_card_may_wait_for_its_owners_turn():
    spaces = {"bathroom -1": "troll", "bathroom -2": "book"}
    table = Table(spaces, a="corridor 1", b="corridor 4", c="corridor 2").give("c", cards=["back"] * 5)
    table.roll(4).hear("growl").stands(a="corridor 1", b="bathroom 1", c="bathroom -2")
    assert len(table.roll(1)["c"].cards) == 6
    table.roll(2).hear("snore").refuses(Roll(1), "five-cards")


def test_a_mover_sent_back_on_to_an_owl_chooses_off_turn_and_does_not_press():
    table = Table({"bathroom -2": "owl"}, a="corridor 3", b="corridor 2", c="bathroom -1")
    table.give("b", tokens=["owl"]).roll(1).hear("growl")
    assert (table.view.active, table.view.awaited) == (0, 1)
    assert table.do(UseOwl()).stands(a="corridor 1", b="corridor 2").button is None


def test_chess_is_pressed_after_every_move_there():
    table = Table(a="chess 1").roll(1).hear("footsteps").roll(1, 1)
    assert table.stands(a="chess 3").button == "chess"


@pytest.mark.parametrize(
    ("sound", "hit"), [("trumpet", "b"), ("bells", "c"), ("neigh", "d"), ("footsteps", "")]
)
def test_each_attack_hits_its_own_piece_whoever_pressed(sound, hit):
    places = {"b": "chess 4", "c": "chess 5", "d": "chess 6"}
    table = Table({"chess 4": "queen", "chess 5": "bishop", "chess 6": "knight"}, a="chess 1", **places)
    table.roll(1).hear(sound).stands(a="chess 2", **places | dict.fromkeys(hit, "chess 1"))


def test_the_attacked_line_up_behind_a_bystander_on_the_start():
    spaces = {"chess 3": "queen", "chess 5": "queen", "chess 4": "knight"}
    table = Table(spaces, a="chess 2", b="chess 5", c="chess 1", d="chess 4").roll(1).hear("trumpet")
    table.stands(b="snare -1", a="snare -2", c="chess 1", d="chess 4")


def test_one_sound_attacks_once_even_if_the_start_bears_the_piece():
    table = Table({"chess 1": "queen", "chess 3": "queen"}, a="chess 2", b="chess 1").roll(1).hear("trumpet")
    table.stands(a="chess 1", b="snare -1")


def test_the_mirror_needs_no_exact_roll_and_its_sparkle_ends_the_game_at_once():
    table = Table(a="chamber -2", b="chamber 2").give("b", cards=["back"]).roll(6).stands(a="chamber -1")
    assert GAME.outcome(table.state) is None
    assert GAME.outcome(table.hear("sparkle").state) == Outcome(winner=0, turns=1)
    table.refuses(table.spell("b", "back", at="a"), "winning").refuses(Roll(1), "winning")


def test_the_laugh_sends_back_only_the_presser():
    Table(a="chamber -2", b="chamber 3").roll(1).hear("laugh").stands(a="chamber 1", b="chamber 3")


def test_the_laugh_can_be_set_to_hit_the_whole_chamber():
    table = Table(a="chamber -2", b="chamber 3", options=Options(laugh_hits_room=True))
    table.roll(1).hear("laugh").stands(a="chamber 1", b="chess -1")


def test_an_owl_in_the_chamber_leads_to_a_press_and_not_to_a_free_win():
    table = Table({"chamber 2": "owl"}, a="chamber 1").give("a", tokens=["owl"]).roll(1).do(UseOwl())
    assert (table.button, GAME.outcome(table.state)) == ("mirror", None)


def test_after_a_laugh_a_mover_stops_at_the_nearest_free_space_short_of_the_mirror():
    table = Table({"chamber 1": "owl"}, a="chamber -3", b="chamber -2").give("a", tokens=["owl"])
    assert table.roll(2).hear("laugh").do(UseOwl()).stands(a="chamber -3").button is None


def test_a_mover_off_turn_stops_short_of_the_mirror():
    table = Table({"chamber 2": "owl"}, a="charms 1", b="chamber 4").give("b", tokens=["owl"])
    table.give("a", cards=["back"]).roll(1).cast("a", "back", at="b").do(UseOwl()).stands(b="chamber -2")


def test_a_mover_sent_into_the_corridor_by_a_rival_does_not_press_but_hears_a_later_flute():
    table = Table(a="snare 1", b="corridor 3").give("b", cards=["room"]).roll(1).cast("b", "room", at="a")
    assert table.stands(a="corridor 1", b="corridor 3").button is None
    table.roll(1).hear("flute").stands(a="snare 1", b="snare 1")


def test_a_draw_has_the_same_name_however_play_reaches_it_and_a_new_name_for_each_press():
    def name(table):
        return GAME.draw_name(table.setup, table.state)

    turn_open, turn_over = Table(a="charms 1").roll(1), Table(a="station 2").roll(3)
    assert name(turn_open) == name(turn_over) == "turn 2 die by 1"
    sorting = Table(a="entrance -2").give("b", house="slytherin").roll(1)
    assert [name(sorting), name(sorting.hear("slytherin"))] == ["turn 1 hat 1 by 0", "turn 1 hat 2 by 0"]
