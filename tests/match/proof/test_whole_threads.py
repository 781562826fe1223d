"""Seeded whole matches, with entries of every kind."""

from contextlib import suppress
from random import Random

import pytest

from narrador.match import bodies
from narrador.match.checking import verification
from narrador.match.checking.sightings import Thread
from narrador.match.entries import FreeRoll, State, Telling
from narrador.match.proof import derivation
from narrador.match.sources import Given, ToppedUp
from narrador.reading.errors import InputError
from narrador.reading.sheets.load import load
from narrador.reading.thread.posts import ForumPost
from narrador.rules import orders as o
from narrador.rules import periods
from narrador.rules.coach import autoplay
from narrador.rules.field import SIDES, Ball, Sector, Side
from narrador.rules.house import HouseRules
from narrador.rules.plan import Plan, Standing, Style, Swap
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Action, ShotKind
from narrador.rules.terms import Term, TermKind
from narrador.templates.shown import READER
from narrador.templates.teller import Teller
from support import random_orders
from support.matches import new_match
from support.proofs import forged

PLAN = Plan(
    *((9, 10), (7,), Style.CAUTIOUS, Style.ALL_OUT, Style.NORMAL, True, (3,)),
    swaps=(Swap(6, 13, 2, 3, 60, 0, Standing.LOSING), Swap()),
    never_substitute=True,
)
EVERY_RULE = HouseRules(
    *("per-sector", "principal", False, "from-midfield", "stacks", "play", "auto"),
    *(12, 5, "capped", False),
    shots="skill",
    crosses="favoured",
)
BONUSES = (Term(TermKind.BONUS, 2), Term(TermKind.BONUS, -1))
ORDERS = [
    *(o.PlayOrder(o.Named((7, 6), BONUSES), o.Named((2,), BONUSES), aim) for aim in o.Intent),
    o.CrossOrder(o.Named((9,)), o.Named((2, 0))),
    *(o.ShotOrder(9, 0, kind, BONUSES, BONUSES) for kind in ShotKind),
    o.ShotOrder(9, keeper_bonuses=BONUSES),
    o.SpendOrder(Side.AWAY, tuple(o.SpecialMove), 0, force_in_play=True),
    o.MoveOrder(Side.AWAY, 0, Sector.INT_ADV),
    o.SubOrder(Side.HOME, 0, 11),
    o.PlanOrder(Side.AWAY, PLAN),
    o.PlanOrder(Side.HOME, Plan()),
    *(o.FoulOrder(player, card) for player in (None, 0) for card in (None, *o.Card)),
    *(o.TossOrder(), o.HalftimeOrder(), o.ExtraTimeOrder(), o.ShootoutOrder()),
    *(o.KickoffOrder(Side.AWAY), o.EndOrder(), o.EndOrder(Side.HOME)),
    *(o.AdjustOrder(owed=action) for action in Action),
    o.AdjustOrder(
        tuple((Side.AWAY, figure, 2) for figure in o.TeamFigure),
        ((Side.HOME, 0, 0),),
        ((Side.AWAY, 4, Sector.GA_ADV),),
        Ball(Side.AWAY, Sector.INT),
        cards=tuple((Side.HOME, 5, change) for change in o.CardChange),
    ),
]


def new_game(house):
    home, away = (load(name, house.starting_pc).team for name in ("aurora", "cometa"))
    odd = {"number": None, "position": None, "home": Sector.GA_ADV, "feminine": True}
    players = (*home.players[:2], home.players[2]._replace(**odd), *home.players[3:])
    twins = (*away.players[:-1], away.players[-1]._replace(number=1, name=" 9/9/9 banco, | a-"))
    return periods.new_game(
        home._replace(players=players, plan=PLAN), away._replace(players=twins), house
    )


@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_read_as_it_was_written(order):
    game = new_game(HouseRules())
    assert Teller.order_in(Teller.notation(order, game, Telling()), game)[0] == order


def test_an_opening_is_read_as_it_was_written():
    state = State(new_game(EVERY_RULE), managers=("", "a--b  c "))
    assert set(EVERY_RULE.changed()) == set(HouseRules._fields)
    assert bodies.read_opening(bodies.write_opening(state, Teller())) == state


def one_more_entry(match, random, is_sealed):
    def dice():
        return None if is_sealed else Given(random_orders.faces(random))

    game, luck = match.game, random.random()
    if luck < 0.1:
        match.undo()
    elif luck < 0.2:
        number = random.randint(2, match.latest()[0].number)
        order = random_orders.action(random, match.as_given(number)[0])
        match.amend(number, order, dice() if luck < 0.15 else None)
    elif luck < 0.25:
        match.roll(FreeRoll("4d6kh2 - 1"), None if is_sealed else Given([1] * 4))
    elif luck < 0.4:
        match.play(random.choice(ORDERS), dice(), override=True)
    elif luck < 0.7:
        match.play(random_orders.any_order(random, game), dice())
    else:
        given = ToppedUp(None) if is_sealed else dice()
        match.play(autoplay.next_order(game), given, telling=Telling(stand_in=SIDES))


def whole_match(seed, monkeypatch):
    random, is_sealed = Random(seed), seed % 2 == 0
    monkeypatch.setattr(derivation, "new_secret", lambda: f"{seed:064x}")
    house = EVERY_RULE if seed % 3 else HouseRules(plays_per_half=8)
    match = new_match(new_game(house), sealed=is_sealed, proof=True)
    for phrase in ("http://exemplo.invalid/um-link-comprido xD", "É") if is_sealed else ():
        match.add_phrase(phrase)
    match.play(o.TossOrder(), None if is_sealed else Given([5, 2]))
    match.set_managers(("Zé", "Lari"))
    for _ in range(45):
        with suppress(IllegalOrderError, InputError, IndexError, ValueError):
            if not match.game.finished:
                one_more_entry(match, random, is_sealed)
    if not match.game.finished:
        match.play(o.EndOrder(), override=True)
    with match.transaction(rehearsal=True) as journal:
        history = journal.history
        return match, [row.facts.proof for row in history.since()]


def verdict(lines):
    return verification.of_thread(
        Thread([ForumPost(None, "\n".join(lines))]), Teller(), READER
    ).verdict


@pytest.mark.parametrize("seed", range(12))
def test_an_honest_thread_verifies_and_restores(seed, monkeypatch):
    match, lines = whole_match(seed, monkeypatch)
    assert verdict(lines) == ("partial" if seed % 2 else "verified")
    assert forged(lines) == lines
    restored = verification.rebuilt(Thread([ForumPost(None, "\n".join(lines))]), Teller(), READER)[
        0
    ]
    assert (restored.game, restored.state.managers) == (match.game, match.state.managers)


@pytest.mark.parametrize("seed", [4])
def test_dropping_swapping_or_altering_any_line_fails_it(seed, monkeypatch):
    lines, random = whole_match(seed, monkeypatch)[1], Random(seed)
    for place, line in enumerate(lines):
        before, after = lines[:place], lines[place + 1 :]
        at = random.choice([at for at, letter in enumerate(line) if letter not in " º"])
        altered = line[:at] + ("7" if line[at] != "7" else "3") + line[at + 1 :]
        spoiled = [before + after, [*before, altered, *after]]
        spoiled += [[*before, after[0], line, *after[1:]]] if after else []
        assert {verdict(thread) for thread in spoiled} <= {"failed", "nothing"}, altered
