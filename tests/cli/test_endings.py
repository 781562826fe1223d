import pytest

from support import posts
from support.running import write
from support.threads import Thread

GOAL, SAVED, OUT = "5,1", "4,6", "7,1"
WIN, LOSS = "--dice 6,5,1,2,3,1", "--dice 2,3,1,4,3,1"


def kick(match, dice):
    """By whoever the post offers first."""
    return match.json("shot", match.status()["turn"]["shooters"][0], "--dice", dice)


@pytest.mark.ruling("shootout")
@pytest.mark.parametrize(
    ("kicks", "score", "winner"),
    [
        ([GOAL, SAVED] * 3, {"home": 3, "away": 0}, "Aurora"),
        ([GOAL] * 8 + [OUT, GOAL], {"home": 4, "away": 5}, "Cometa"),
        ([GOAL] * 22 + [GOAL, SAVED], {"home": 12, "away": 11}, "Aurora"),
    ],
    ids=["early", "late", "sudden death"],
)
def test_a_shootout_is_over_as_soon_as_it_is_decided(match, kicks, score, winner):
    match.ok("match shootout")
    assert "não está decidida" in match.refuses("match end")
    owed = [kick(match, dice)["next"] for dice in kicks]
    assert owed == ["penalty"] * (len(kicks) - 1) + ["end"]
    assert "já está decidida" in match.refuses("shot 9 --dice 5,1")
    end = match.json("match end")
    assert (end["shootout"], end["winner"]) == (score, winner)
    assert (end["score"], end["home"]["goals"]) == ({"home": 0, "away": 0}, [])
    assert end["best_player"] is None


def test_a_saved_kick_is_told_as_a_save_with_no_rebound_or_corner(match):
    match.ok("partida penaltis")
    for shirt, dice in ((9, "4,6"), (9, "7,8")):
        post = match.ok(f"shot {shirt} --dice {dice}").out
        assert "DEFENDE" in post
        assert not any(word in post.lower() for word in ("rebote", "escanteio"))
    assert "só cobra de novo" in match.refuses("shot 9 --dice 5,1")


def test_the_reader_takes_a_shootouts_kicks(match):
    match.ok("match managers Zé Lari --roller Narrador")
    match.ok("match shootout")
    thread = Thread().say("Zé", "Chute: Mateus").roll("Zé", "5").roll("Lari", "1")
    found = match.json("read --yes", write("t.html", thread.page()))
    assert found["entries"][0]["shootout"] == {"home": 1, "away": 0}


@pytest.mark.ruling("extra-time")
def test_extra_time_has_its_own_clock(match):
    assert "depois do segundo tempo" in match.refuses("match extra-time")
    match.ok("match halftime")
    assert "dois tempos de 7 jogadas" in match.ok("partida prorrogação").out
    clock = match.json(f"attack Paulo --against Rui {WIN}")["match"]["clock"]
    assert clock == "1º tempo da prorrogação, jogada 1 de 7"
    assert "sem recuperar PC" in match.ok("match halftime").out
    assert match.players()["Paulo"][0] == 13
    assert match.json("match end")["shootout"] is None


@pytest.mark.ruling("walkover")
def test_a_walkover_ends_three_nil(match):
    end = match.json("partida wo Cometa")
    assert (end["score"], end["winner"], end["walkover"]) == (
        {"home": 0, "away": 3},
        "Cometa",
        True,
    )
    assert "vence por W.O." in match.ok("post").out


@pytest.mark.ruling("best-player")
def test_the_final_report(match):
    for line in (
        f"attack Paulo --against Rui --intent shot {WIN}",
        "shot Paulo --dice 7,1",
        f"attack Caio --against Estêvão {LOSS}",
        "foul --card yellow",
        "sub away Rui Moacir",
    ):
        match.ok(line)
    end = match.json("match end")
    # A goal is 5 and a duel won is 1. Estêvão's steal was a foul.
    assert (end["best_player"]["player"], end["best_player"]["points"]) == ("Paulo", 6)
    post = posts.as_read(match.ok("post").out)
    assert "Paulo (Aurora), com 1 gol e 1 jogada vencida" in post
    assert "Estêvão (amarelo)" in post
    assert "Moacir no lugar de Rui (jogada 2 do 1º tempo)" in post


@pytest.mark.ruling("best-player")
def test_a_steal_called_as_a_foul_earns_nothing_and_a_sending_off_rules_one_out(match):
    match.ok(f"attack Paulo --against Rui {LOSS}")
    match.ok("foul")
    match.ok(f"attack Paulo --against Rui --intent hold {WIN}")
    assert match.json("match end --dry-run")["best_player"]["player"] == "Paulo"
    match.ok("adjust --card Paulo=red --reason briga")
    assert match.json("match end")["best_player"] is None
