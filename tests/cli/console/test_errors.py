import pytest

from narrador.match.errors import Refusal, RefusedError
from narrador.reading import words
from narrador.rules.dice import Need
from narrador.rules.referee import Breach, IllegalOrderError, Reason
from narrador.service import errors
from support.games import HOME, PAULO, match


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_its_wording(reason):
    message, code = errors.explain(IllegalOrderError(Breach(reason, match(), HOME, PAULO)))
    assert (code, message[0].isupper(), "{" in message) == (2, True, False)


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_of_a_match_has_its_wording(refusal):
    message, code = errors.explain(RefusedError(refusal))
    assert (code, message[-1]) == (2, ".")


def test_every_die_has_its_name():
    assert words.DICE.keys() == set(Need)
