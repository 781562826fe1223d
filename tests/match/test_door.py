"""`Match`, as a front end other than the command line would use it."""

from pathlib import Path

import pytest

from narrador.match.checking import verification
from narrador.match.sources import Given, MissingDieError
from narrador.reading.names import AmbiguousPlayerError, Names
from narrador.rules import orders as o
from narrador.rules.dice import Need
from narrador.templates.teller import document
from support.games import AWAY, HOME, JORGE, MATEUS, PAULO, WIN, match
from support.matches import new_match, opened

PLAY = o.PlayOrder(o.Named((PAULO, JORGE, MATEUS)), o.Named((PAULO,)))


@pytest.fixture(params=[None, "jogo.narrador"])
def door(request):
    return new_match(match(), request.param and Path(request.param))


def test_play_and_undo(door, capsys):
    entry = door.play(PLAY, Given([*WIN, 8]))
    assert (entry.number, document(entry)["attack"]["total"]) == (2, 8 + 6 + 5)
    assert entry.notices == ("sobraram dados, que o post lista sem usar: 8.",)
    assert door.game.ball == (HOME, "mc-adv")
    door.undo()
    assert door.game == match()
    assert capsys.readouterr() == ("", "")


def test_a_match_in_memory_touches_no_file():
    new_match(match(), sealed=True).play(PLAY)
    assert list(Path().iterdir()) == []


def test_a_transaction_is_stored_whole_or_not_at_all(door):
    with pytest.raises(MissingDieError), door.transaction():
        door.play(PLAY, Given(WIN))
        door.play(PLAY, Given(WIN[:5]))
    assert door.game == match()
    with door.transaction():
        entries = [door.play(PLAY, Given(WIN)), door.play(PLAY, Given(WIN)), *door.undo()]
    assert [entry.number for entry in entries] == [2, 3, 4]
    door.undo()
    assert door.game == match()


def test_a_rehearsal_goes_from_play_to_play_and_stores_none(door):
    with door.transaction(rehearsal=True):
        door.play(PLAY, Given(WIN))
        assert document(door.play(PLAY, Given(WIN)))["ball"]["sector"] == "int-adv"
    assert door.game == match()


def test_an_open_match_sees_what_another_recorded():
    first = new_match(match(), Path("jogo.narrador"))
    opened(Path("jogo.narrador")).play(PLAY, Given(WIN))
    assert first.game.play == 1


def test_errors_carry_their_facts(door):
    with pytest.raises(MissingDieError) as missing:
        door.play(PLAY, Given(attack=WIN[:3], defense=WIN[3:5]))
    die = missing.value
    assert (die.need, die.hand, die.place) == (Need.DEFENSE_FORCE, "defense", 6)
    with pytest.raises(AmbiguousPlayerError) as ambiguous:
        Names(door.game).squads[AWAY].find("A")
    assert ambiguous.value.fits == list(range(15))


def test_an_overridden_entry_is_replayed_with_its_override(door):
    door.play(o.ShotOrder(PAULO), Given([4, 3]), override=True)
    assert verification.of_match(door).differences == []
