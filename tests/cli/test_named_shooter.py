"""A shooter named with the play, and a table that is known to roll on the forum."""

import json

import pytest

from narrador.match.sources import Generated, Given
from narrador.rules.orders import CrossOrder, Intent, Named, PlayOrder, TossOrder
from narrador.rules.state import Status
from support import games, matches
from support.games import BACK, JORGE, KEEPER, MATEUS, PAULO, WIN

PLAY = "attack Paulo Jorge --against Rui"


class Rolled(Generated):
    """The program's dice, with known faces."""

    def __init__(self, *faces):
        super().__init__()
        self.faces = list(faces)

    def _next(self, need, sides):
        return self.faces.pop(0)


def declared(*attack, shooter=None):
    return PlayOrder(Named(attack), Named((PAULO,)), Intent.SHOT, shooter)


def kinds(game, order, dice):
    return [entry.account.kind for entry in matches.new_match(game).play_through(order, dice)]


@pytest.fixture
def opened(narrador):
    narrador.ok("match new aurora cometa --kickoff home --proof")


@pytest.mark.ruling("shooter")
@pytest.mark.parametrize("order", [declared(PAULO, JORGE, shooter=JORGE), declared(JORGE)])
def test_the_program_rolls_the_play_and_its_shot_as_one_run(order):
    play, shot = matches.new_match(games.match()).play_through(order, Rolled(*WIN))
    assert (shot.deed.shooter, shot.facts.run, play.facts.run) == (JORGE, 2, 2)


@pytest.mark.parametrize(
    ("order", "dice"),
    [
        (declared(PAULO, JORGE), Rolled(*WIN)),
        (declared(PAULO), Given(WIN)),
        (declared(PAULO), Rolled(*games.TIE)),
        (declared(PAULO), Rolled(6, 6, 1, 2, 3, 1)),
        (declared(PAULO), Rolled(6, 5, 1, 2, 2, 1)),
    ],
    ids=["two may shoot", "the forum rolls", "the play is lost", "own ME", "the rival's ME"],
)
def test_the_shot_waits_for_whoever_still_has_a_say(order, dice):
    assert kinds(games.match(), order, dice) == ["attack"]


def test_the_shot_waits_for_someone_to_go_in_goal():
    game = games.match().with_player(games.AWAY, KEEPER, status=Status.SENT_OFF)
    assert kinds(game, declared(PAULO), Rolled(*WIN)) == ["attack"]


@pytest.mark.parametrize(("table_die", "played"), [(4, ["cross", "shot"]), (7, ["cross"])])
def test_a_lone_attacker_heads_at_once_but_chooses_a_spectacular_finish(table_die, played):
    order = CrossOrder(Named((MATEUS,)), Named((BACK,)))
    assert kinds(games.match("ga-adv", "cross"), order, Rolled(*WIN, table_die)) == played


def test_the_named_shooter_needs_no_further_order_and_is_the_only_one(narrador, opened):
    told = narrador.json(f"{PLAY} --chutador Jorge --dice 6,5,1,2,3,1")
    assert (told["intent"], told["turn"]["shooters"]) == ("shot", ["Jorge"])
    assert "chutar, finaliza 8 |" in told["proof"][0]
    assert "Pode finalizar: Jorge" in narrador.refuses("shot Paulo")
    assert narrador.json("shot --dice 6,3")["shooter"]["player"] == "Jorge"
    assert "--chutador Jorge" in narrador.json("match log")["entries"][1]["command"]


def test_a_thread_with_a_named_shooter_verifies(narrador, opened):
    narrador.ok(f"{PLAY} --shooter Jorge --dice 6,5,1,2,3,1")
    narrador.ok("shot --dice 6,3")
    narrador.ok("match end")
    narrador.ok("post --last 4 --output topico.txt")
    assert json.loads(narrador("verify topico.txt --format json").out)["problems"] == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"{PLAY} --shooter Mateus", "Mateus só pode chutar se entrar na jogada"),
        (f"{PLAY} --shooter Jorge --intent carry", "se a intenção da jogada for o chute"),
        ("attack --against Rui --auto --shooter Jorge", "Cite-os também"),
    ],
)
def test_a_shooter_who_cannot_be_is_refused(narrador, opened, line, cause):
    assert cause in narrador.refuses(line)


def test_of_two_attackers_the_shooter_must_be_named(narrador, opened):
    narrador.ok(f"{PLAY} --intent shot --dice 6,5,1,2,3,1")
    assert "Faltou informar JOGADOR" in narrador.refuses("shot")


def test_a_script_that_names_no_shooter_still_gives_the_shot_itself(narrador, opened):
    assert narrador.json("attack Paulo --against Rui --intent shot")["kind"] == "attack"


def test_the_last_dice_tell_where_the_table_rolls():
    match, hold = matches.new_match(games.match()), declared(PAULO)._replace(intent=Intent.HOLD)
    assert match.play(hold, Given(WIN)).state.rolls_on_the_forum
    assert match.play(TossOrder(), override=True).state.rolls_on_the_forum
    assert not match.play(hold).state.rolls_on_the_forum
    sealed = matches.new_match(games.match(), sealed=True)
    assert not sealed.play(hold, Given(WIN)).state.rolls_on_the_forum
