"""What a manager plays from: each player's worth, the lines to copy, the dice and the ME."""

import re

import pytest
from hypothesis import given, settings

from narrador.match.entries import State
from narrador.reading.names import Squad
from narrador.reading.values import VALUES, look_up
from narrador.rules import engine
from narrador.rules import orders as o
from narrador.rules.choices import choices
from narrador.rules.field import Side
from narrador.rules.referee import Cause, IllegalOrderError
from narrador.rules.terms import add_up
from narrador.templates import dialects
from narrador.templates.documents.calls import calls
from narrador.templates.documents.situation import situation
from narrador.templates.render import Renderer
from support import games, posts, states
from support.running import ROOT, write

WIN = "--dice 6,5,1,2,3,1"


def read(result):
    return posts.as_read(result.out)


def fought(game, side, players):
    """The side's sums, and what each of its players paid to get to the ball."""
    own, rivals = o.Named(players), o.Named(choices(game).of(side.other).players[-1:])
    attacks = side is game.ball.side
    kind = o.CrossOrder if game.owed == "cross" else o.PlayOrder
    order = kind(own, rivals) if attacks else kind(rivals, own)
    step = engine.apply(game, order, games.Faces(*games.WIN, 4))
    duel = getattr(step.result, "duel", step.result)
    runs = [e for e in step.notes.efforts if e.side is side and e.cause is Cause.REACH]
    return (duel.attack if attacks else duel.defense).lineup, {
        e.player: e.before - e.after for e in runs
    }


def added_by(lineup, index):
    return add_up(term for term in (*lineup.base, *lineup.modifiers) if term.player == index)


@settings(max_examples=80)
@given(states.duels())
def test_the_options_are_what_the_engine_then_does(game):
    for side, team in zip(Side, situation(game)["options"], strict=True):
        rows = {Squad(game.team(side)).find(row["label"]): row for row in team["players"]}
        able = [index for index, row in rows.items() if row["reaches"]]
        assert sorted(rows) == [*game.team(side).on_pitch]
        assert (
            able
            == sorted(rows, key=lambda i: -rows[i]["as_principal"] if i in able else 99)[
                : len(able)
            ]
        )
        for index, row in rows.items():
            if row["reaches"]:
                lineup, paid = fought(game, side, (index,))
                assert (added_by(lineup, index), paid.get(index, 0)) == (
                    row["as_principal"],
                    row["cost"],
                )
                others = sum(term["value"] for term in team["modifiers"])
                assert add_up(lineup.base + lineup.modifiers) == row["as_principal"] + others
                for principal in [other for other in able if other != index][:1]:
                    assert (
                        added_by(fought(game, side, (principal, index))[0], index)
                        == row["as_support"]
                    )
                continue
            assert (row["cost"], row["as_principal"], row["as_support"]) == (None, None, None)
            if team["stranded"]:
                assert added_by(fought(game, side, (index,))[0], index) == row["in_place"]
            else:
                with pytest.raises(IllegalOrderError):
                    fought(game, side, (index,))


def spent(game, side, line):
    word, *name = line.removeprefix("ME: ").split()
    move = o.SpecialMove(look_up(word, VALUES["special move"]))
    player = Squad(game.team(side)).find(name[0]) if name else None
    return games.apply(game, o.SpendOrder(side, (move,), player)).after


@settings(max_examples=80)
@given(states.duels())
def test_the_lines_to_copy_are_legal_all_together(game):
    options, parties = situation(game)["options"], []
    for call in calls(State(game)):
        side, (*purchases, line) = call["side"], call["lines"]
        squad = Squad(game.team(side))
        if swap := options[side is Side.AWAY]["swap"]:
            names = re.fullmatch("Sai (.+), entra (.+)", swap).groups()
            assert games.apply(game, o.SubOrder(side, *map(squad.find, names))).after != game
        for purchase in purchases:
            game = spent(game, side, purchase)
        parties.append(o.Named(squad.find_all([re.fullmatch(r"\w+: ([^-]+).*", line)[1]])))
    kind = o.CrossOrder if game.owed == "cross" else o.PlayOrder
    assert engine.apply(game, kind(*parties), games.Faces(*games.WIN, 4)).result


def test_the_table_says_what_a_run_leaves_and_who_cannot_make_it(match):
    pcs = "--pc Heitor=4 --pc Damião=1 --pc Cauã=8"
    post = read(match.ok(f"adjust --ball home --sector int-adv {pcs} --reason x"))
    assert (
        "\nAurora\n6/3 Mateus (10 PC)\n5/2 Vicente (10»7 PC)\n4/2 Quinho (10 PC), Paulo (10»9"
        in post
    )
    assert "\n-1/-4 Heitor (4»1 PC, -6 de cansaço)\nNão chega à bola: Damião\n" in post
    assert "Banco (5 trocas), HA: Ícaro 5, Ulisses (GO) 3, Lauro 3, Fabinho 3\n" in post
    assert "\nSai Damião, entra Ícaro\n" in post
    assert "\nAtaque: Mateus, Quinho, Paulo - chute do Mateus\n" in post


def test_the_foot_names_each_manager_and_his_dice_only_if_he_rolls_them(match):
    assert "Zé ataca:\nAtaque: " in read(match.ok("match managers Zé Lari"))
    post = read(match.ok(f"attack Paulo --against Rui {WIN}"))
    assert re.search(
        r"\nZé ataca e rola 3d8:\nAtaque: .*\nLari defende e rola 3d8:\nDefesa: ", post
    )
    assert post.splitlines()[-1].startswith("A seguir: jogada.")
    post = read(match.ok(f"attack Paulo --against Rui --intent shot {WIN}"))
    assert (
        "Zé rola 1d8.\nLari rola 1d8.\nA seguir: Paulo chuta, sem precisar de nova ordem." in post
    )
    assert "Se der rebote, cada time rola mais 1d8." in post


def test_a_sealed_match_asks_for_the_phrases_and_then_for_the_play(narrador):
    opening = read(narrador.ok("match new aurora cometa --kickoff home --sealed"))
    assert (opening.count("\nFrase: "), "\nAtaque: " in opening) == (2, False)
    narrador.ok("match phrase Um")
    assert "Aurora ataca:\nAtaque: " in read(narrador.ok("match phrase Dois"))


@pytest.mark.parametrize(
    ("due", "line"), [("sexta, 18h", "Ordens até sexta, 18h."), (None, "A seguir")]
)
def test_a_deadline_closes_the_foot(match, due, line):
    told = {**match.json(f"attack Paulo --against Rui {WIN}"), "due": due}
    assert (
        Renderer(dialects.PLAIN_TEXT, None, None).render([told]).splitlines()[-1].startswith(line)
    )


def test_each_price_that_looks_wrong_is_explained_and_a_free_run_is_not_told(match):
    match.ok("adjust --ball home --sector int-adv --pc Heitor=2 --pc Cauã=3 --reason x")
    post = read(match.ok(f"attack Mateus Heitor Damião Cauã --against Tadeu {WIN}"))
    assert "Heitor 2 » 0: corrida de 4 setores (-2: custaria 4, mas só havia 2 PC)." in post
    assert "Damião 10 » 7: corrida de 4 setores (-3)." in post
    assert "Cauã 3 » 0: corrida de 3 setores (-3: com 3 PC, todo setor custa 1)." in post
    assert "\nMateus 10 » 9, Tadeu 10 » 9: principal (-1).\n" in post
    assert "sem custo" not in post


@pytest.mark.parametrize(
    ("rival", "effect"),
    [
        ("cometa", "vai de 0 para -1: até um gol ou o intervalo, -1 nos totais e +1 na força"),
        ("veteranos", "vai de +4 para +3, o que ainda não dá penalidade"),
    ],
)
def test_the_menu_says_what_pressure_would_do(narrador, rival, effect):
    narrador.ok(f"match new aurora {rival} --kickoff home")
    assert effect in read(narrador.ok("attack 10 --against 5 --dice 7,7,1,1,2,1"))


def test_the_menu_says_what_a_purchase_does_to_the_shot_owed(match):
    post = read(match.ok("attack 10 --against 8 --intent shot --dice 7,7,1,1,2,1"))
    assert (
        "a bola vai para o meio de campo adversário; a chance de gol vai de 18 para 24 em 64"
        in post
    )


@pytest.mark.parametrize(("intent", "offered"), [("advance", True), ("cross", False)])
def test_the_ball_is_offered_a_step_only_if_it_may_take_it(match, intent, offered):
    match.ok("adjust --ball home --sector int-adv --reason teste")
    post = read(match.ok(f"attack 9 --against 5 --intent {intent} --dice 7,7,1,1,2,1"))
    assert ("recuar, por 2" in post, "recuar NOME, por 2" in post) == (offered, True)


def test_the_last_post_of_an_older_match_gets_the_table_when_it_is_reposted(narrador):
    stored = ROOT / "tests/fixtures/leagues-1.1/season/open.narrador"
    write("partida.narrador", stored.read_bytes())
    told = narrador.json("post")
    assert [len(team["players"]) > 0 for team in told["options"]] == [True, True]
    assert f"\n{told['calls'][0]['lines'][-1]}\n" in read(narrador.ok("post"))


def test_the_line_for_the_me_of_a_shot_buys_what_helps_that_shot(narrador):
    narrador.ok("match new aurora cometa --kickoff home --rules equilibrado")
    post = narrador.json("adjust --ball home --sector ga-adv --next shot --me casa=4 --reason x")
    assert "ME: mais-força" in post["calls"][0]["lines"]
