"""A sensible player for the simulator: it buys what it can and saves its spells for when they hurt."""

from collections.abc import Iterator
from random import Random

from hogwarts_unit.games.hogwarts import actions
from hogwarts_unit.games.hogwarts.actions import Action
from hogwarts_unit.games.hogwarts.choices import is_legal
from hogwarts_unit.games.hogwarts.deck import Card, Effect
from hogwarts_unit.games.hogwarts.landing import offer
from hogwarts_unit.games.hogwarts.play import Play
from hogwarts_unit.games.hogwarts.spaces import SETBACKS, Section, Space, Token
from hogwarts_unit.games.hogwarts.spells import excess_cards, has_first_chance
from hogwarts_unit.games.hogwarts.state import Setup, Stage, State
from hogwarts_unit.games.hogwarts.turns import next_to_begin
from hogwarts_unit.games.hogwarts.walking import shops_on_the_way

_BROOM_WORTH = 6  # spaces that a flight must save, before the dangerous rooms
_EARLY_WHIM = 0.1  # the chance in a turn of casting at the leader before then


def bot(setup: Setup, state: State, chance: Random) -> Action | None:
    play = Play(setup, state)
    for wish in _wishes(play, chance):
        if is_legal(play, wish):
            return wish
    seat = next_to_begin(play)
    return actions.LeaveEnvelope() if seat is not None and play.spot(seat).space is Space.ENVELOPE else None


def _wishes(play: Play, chance: Random) -> Iterator[Action]:
    """Best first."""
    turn = play.turn
    match turn.stage:
        case Stage.SHOPPING:
            yield from (actions.Buy(token) for token in shops_on_the_way(play, turn.pips))
            yield actions.Decline()
        case Stage.OFFER:
            offered = offer(play)
            yield actions.Buy(offered) if isinstance(offered, Token) else actions.UseOwl()
        case Stage.COUNTER:
            for number, card in _usable(play, turn.awaited_seat):
                if card.effect is Effect.COUNTER:
                    yield actions.Counter(turn.awaited_seat, number)
            yield actions.Decline()
        case Stage.CLOSING:
            yield from _closing(play, chance)


def _closing(play: Play, chance: Random) -> Iterator[Action]:
    seat, player = play.turn.seat, play.active
    late = player.at >= play.board.first[Section.BATHROOM]
    if player.brooms and (late or play.board.last[play.spot(seat).section] - player.at >= _BROOM_WORTH):
        yield actions.Fly()
    leader = max(range(len(play.players)), key=lambda other: play.players[other].at)
    worried = play.players[leader].at >= play.board.first[Section.SNARE] or chance.random() < _EARLY_WHIM
    for caster in play.turn.may_play:
        for number, card in _usable(play, caster):
            if card.effect is Effect.FORWARD:
                if caster == seat and not _lands_badly(play, card.amount):
                    yield actions.Cast(seat, seat, number)
            elif card.effect is Effect.COUNTER or caster == leader:
                continue
            elif (worried and seat in (caster, leader)) or (caster == seat and excess_cards(play)):
                must_wait = caster != seat and has_first_chance(play)
                yield actions.Pass() if must_wait else actions.Cast(caster, leader, number)
    if excess_cards(play):
        usable = [number for number, _ in _usable(play, seat)]
        yield actions.Discard(seat, min(player.cards, key=lambda number: number in usable))


def _usable(play: Play, seat: int) -> Iterator[tuple[int, Card]]:
    """None, when the cards are kept on the table: a bot cannot read them there."""
    player = play.players[seat]
    for number in player.cards if play.dealt else ():
        card = play.setup.deck.pack[number]
        if card.playable_with(player.tokens):
            yield number, card


def _lands_badly(play: Play, pips: int) -> bool:
    path = play.board.path
    return path[min(play.active.at + pips, len(path) - 1)].space in SETBACKS
