import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrador.rules import orders as o
from narrador.rules.field import Sector, Side
from support.orders import GAME, is_certain, party, read

TEAM = GAME.home
INTENTS = {"advance": "avançar", "carry": "conduzir", "shot": "chute", "cross": "cruzamento"}
INTENTS |= {"hold": "segurar", "back": "recuar"}
MOVES = {"forward": "avançar", "back": "recuar", "bonus": "bônus", "crowd": "torcida"}
MOVES |= {"force-up": "mais-força", "force-down": "menos força", "pressure": "pressão"}
STRAYS = ["não", "talvez", "sem", "principal", "Rivaldo", "kkk", "ou", "?", "*", "😂", "77", "(?)"]


def unaccented(text):
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


@st.composite
def short_forms(draw):
    """Lines, and the players, the intent and the earlier steps that they say."""

    def name(index):
        sheet = TEAM.players[index].sheet
        return draw(st.sampled_from([sheet.name, str(sheet.number), f"#{sheet.number}"]))

    on_pitch = st.sampled_from(TEAM.on_pitch)
    players = draw(st.lists(on_pitch, min_size=1, max_size=4, unique=True))
    intent = draw(st.sampled_from([None, *INTENTS]))
    names = draw(st.sampled_from([", ", ",", " e "])).join(map(name, players))
    lines, before = [f"Ataque: {names}" + (f" - {INTENTS[intent]}" if intent else "")], set()
    if moves := draw(st.lists(st.sampled_from(list(MOVES)), max_size=3)):
        lines.append(f"ME: {', '.join(map(MOVES.get, moves))}")
        before.add(o.SpendOrder(Side.HOME, tuple(map(o.SpecialMove, moves))))
    if others := [index for index in draw(st.lists(on_pitch, max_size=1)) if index not in players]:
        entering = draw(st.sampled_from(TEAM.bench))
        lines.append(f"Sai {name(others[0])}, entra {name(entering)}")
        before.add(o.SubOrder(Side.HOME, others[0], entering))
    spelled = st.sampled_from([str, str.upper, str.lower, unaccented])
    return [draw(spelled)(line) for line in draw(st.permutations(lines))], players, intent, before


@given(short_forms(), st.sampled_from(["", "Vamos, Aurora!", "Chuta, Quinho! Sem o Paulo hoje"]))
def test_any_short_form_is_read_back_exactly_and_the_rest_is_colour(form, colour):
    lines, players, intent, before = form
    post = read("\n".join([*lines, colour]), sector="int-adv")
    assert is_certain(post)
    assert (post.meaning.players, post.meaning.intent) == (tuple(players), intent)
    assert set(post.meaning.before) == before


@given(short_forms(), st.sampled_from(STRAYS), st.data())
def test_a_stray_word_on_its_line_is_never_certain(form, stray, data):
    lines = form[0]
    words = lines.pop(data.draw(st.integers(0, len(lines) - 1))).split()
    words.insert(data.draw(st.integers(0, len(words))), stray)
    assert not is_certain(read("\n".join([*lines, " ".join(words)]), sector="int-adv"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ataque: Paulo\nAtaque: Jorge", "não dizem o mesmo"),
        ("ME: bonus\nME: torcida", "não dizem o mesmo"),
        ("Ataque: Paulo, Jorge*", "palavras a mais"),
        ("Ataque: Paulo Jorge", "palavras a mais"),
        ("Ataque: Pualo, Jorge", "não é exato"),
        ("Ataque: Paulo - chute do Jorge", "palavras a mais"),
        ("Chute: Paulo", "a vez é de jogada"),
        ("Sai Paulo, entra Fabinho\nSai Paulo, entra Lauro", "não diz quem sai"),
    ],
)
def test_these_are_doubts(text, cause):
    assert cause in str(read(text).doubts)


def test_a_mention_of_a_member_is_no_player():
    post = read("@Mateus_83\nAtaque: Paulo, Jorge")
    assert (party(post), is_certain(post)) == ("Paulo Jorge", True)


def test_a_run_off_the_ball():
    assert read("Mover: Quinho, 9 - int-adv.").meaning.before == tuple(
        o.MoveOrder(Side.HOME, index, Sector.INT_ADV)
        for name in ("Quinho", "Mateus")
        for index, player in enumerate(TEAM.players)
        if player.sheet.name == name
    )


def renamed(*names):
    players = list(TEAM.players)
    for index, name in enumerate(names, 1):
        players[index] = players[index]._replace(sheet=players[index].sheet._replace(name=name))
    return TEAM._replace(players=tuple(players))


@pytest.mark.parametrize(
    ("names", "typed", "players"),
    [
        (["Zé Gol", "Zé Maria"], "Maria, zé gol", (2, 1)),
        (["Zé Gol", "Zé Maria"], "Zé", None),
        (["Zé", "Zé Maria"], "Zé", (1,)),
        (['Ronaldo "Mago"', "Jean-Paul"], "mago, Jean-Paul - chute", (1, 2)),
        (["Silva, Jr.", "D'Ávila"], "davila, Silva, Jr.", (2, 1)),
        (["Vinícius", "Vinicius"], "Vinícius", (1,)),
        (["Vinícius", "Vinicius"], "vinicius", None),
    ],
)
def test_a_name_must_fit_one_player_alone(names, typed, players):
    post = read(f"Ataque: {typed}", home=renamed(*names))
    assert (post.meaning.players if is_certain(post) else None) == players


def test_a_substitution_in_the_colour_is_told_of_and_not_made():
    post = read("Ataque: Paulo\nah, e tira o Jorge pra entrar o Fabinho")
    assert (post.meaning.before, is_certain(post)) == ((), True)
    assert "sai Jorge, entra Fabinho" in post.notes[0]
