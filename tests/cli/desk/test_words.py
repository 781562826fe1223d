import pytest

from narrador.cli.desk.inputs import History
from narrador.cli.desk.session import prompt


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('chute 9 --narrar "Vale R$100!"', ["chute", "9", "--narrar", "Vale R$100!"]),
        ("ataque D'Ávila #9 @Rui a&b;c|d >e", ["ataque", "D'Ávila", "#9", "@Rui", "a&b;c|d", ">e"]),
        (
            r'time "C:\Meus times\" %X% ~ * `a`',
            ["time", "C:\\Meus times\\", "%X%", "~", "*", "`a`"],
        ),
        ('--narrar="dois  espaços" Rui,"Zé Carlos"', ["--narrar=dois  espaços", "Rui,Zé Carlos"]),
        ('  Narrador\tregra\xa0"" ', ["regra", ""]),
    ],
)
def test_only_double_quotes_are_special(line, expected):
    assert prompt.split_finished(line) == expected
    assert prompt.split(prompt.join(expected)) == expected


def test_history_goes_back_and_returns_to_the_unfinished_line():
    history = History()
    for line in ("a", "b", "b", " "):
        history.add(line)
    steps = [history.step(1, "new"), *(history.step(back, "") for back in (1, 1, -1, -1))]
    assert steps == ["b", "a", "a", "b", "new"]
