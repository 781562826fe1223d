import pytest

from support import walkthrough
from support.running import write

RESERVES = {"Ulisses", "Lauro", "Fabinho", "Ícaro"}


@pytest.fixture
def tab(narrador, monkeypatch):
    def offers(line):
        with monkeypatch.context() as patch:
            patch.setenv("_NARRADOR_COMPLETE", "offer_powershell")
            patch.setenv("_NARRADOR_LINE", f"narrador {line}")
            return [row.split("\t")[1] for row in narrador.ok("").out.splitlines()]

    return offers


def play_until(narrador, owed):
    write("regras.toml", walkthrough.RULES)
    for command, _, _, now_owed, _ in walkthrough.STEPS:
        narrador.ok(command)
        if now_owed == owed:
            return


@pytest.mark.parametrize("command", ["ataque", "chances ataque", "roubada Rui --contra"])
def test_a_play_offers_no_reserve(match, tab, command):
    offers = tab(f"{command} ")
    assert "Paulo" in offers
    assert not RESERVES & set(offers)


def test_a_shot_offers_those_who_earned_it_and_the_keeper(narrador, tab):
    play_until(narrador, "shot")
    assert tab("chute ") == ["Mateus", "Quinho"]
    assert tab("chute Mateus --goleiro ") == ["Wagner"]


def test_a_cross_offers_no_reserve(narrador, tab):
    play_until(narrador, "cross")
    offers = tab("cruzamento Gilmar --contra Heitor,")
    assert "Vicente" in offers
    assert not RESERVES & set(offers)


def test_the_squad_is_offered_when_nobody_allowed_fits(narrador, tab):
    play_until(narrador, "shot")
    assert tab("chute Pa") == ["Paulo"]
    assert tab("chute Mateus --goleiro No") == ["Norberto"]


@pytest.mark.parametrize("command", ["chute", "cruzamento", "substituir casa"])
def test_a_command_that_is_not_owed_offers_the_squad(match, tab, command):
    assert set(tab(f"{command} ")) > RESERVES
