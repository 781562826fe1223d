import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrador.cli.completion.powershell_words import Word, quote, split


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (r"-t C:\times\a.txt ", ["-t", r"C:\times\a.txt", ""]),
        (r"'meus times\' x", ["meus times\\", "x"]),
        ("'D''Ávila' \"D'Ávila\"", ["D'Ávila", "D'Ávila"]),
        ('"R`$1 ""a""" a` b', ['R$1 "a"', "a b"]),
        ("“a b” ‘c d’", ["a b", "c d"]),
        ("a `\n  b", ["a", "b"]),
        ("'' 'a b", ["", "a b"]),
    ],
)
def test_a_line_splits_as_in_powershell(line, words):
    assert [word.text for word in split(line)] == words


def test_only_a_bare_comma_bounds_what_tab_replaces():
    assert split("Rui,Ca 'Rui,Ca") == [Word("Rui,Ca", "Rui,"), Word("Rui,Ca", "")]


@given(st.text("aé -.,;$@#&`\\'\"’“", min_size=1))
def test_a_quoted_word_reads_back(text):
    assert split(quote(text)) == [Word(text)]
