"""What the desk offers while a line is typed: words to finish it, and the odds of its play."""

from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from narrador.cli.app import ODDS, ROOT
from narrador.cli.completion.candidates import candidates
from narrador.cli.console import errors
from narrador.cli.console.front import Post
from narrador.cli.context.workspace import Workspace
from narrador.cli.desk.session import words
from narrador.cli.desk.session.capture import Capture
from narrador.cli.desk.session.seat import Seat
from narrador.cli.desk.session.view import Seen
from narrador.cli.options.match import MAX_ENTRY
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output import next_command
from narrador.match.errors import NotAmendableError
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.rules import orders as o
from narrador.rules.referee import IllegalOrderError
from narrador.templates import teller
from narrador.templates.documents.frame import Document

_AMENDABLE = o.ActionOrder | o.SpendOrder | o.MoveOrder | o.SubOrder | o.FoulOrder


class Hint(NamedTuple):
    # Each would take the place of the line's last word.
    offers: tuple[str, ...] = ()
    odds: Document | None = None
    warning: str = ""


def next_lines(seen: Seen | None) -> list[str]:
    """Each as far as the first word that the narrator must choose."""
    if seen is None:
        return []
    if seen.entry.state.game.finished:
        return ["liga rodada"] if seen.entry.state.league else []
    commands = (command for _, command in next_command.after(seen.entry))
    # A whistle that is due comes before another play.
    in_order = sorted(commands, key=lambda command: command[0] != "partida")
    known = (takewhile(lambda word: word not in next_command.BLANKS, line) for line in in_order)
    return list(map(words.join, known))


def amending(line: str, work: Workspace) -> str:
    """For `corrigir 3`, the command that gave entry 3, ready to take its place."""
    typed = " ".join(words.split(line)[1:])
    if not typed:
        raise InputError("Diga o número do registro, que está no alto do post: corrigir 2.")
    number = values.integer(typed, "corrigir", 1, MAX_ENTRY)
    before, entry = work.match(None).as_given(number)
    if not isinstance(entry.deed, _AMENDABLE):
        raise NotAmendableError(number, entry, stands=True)
    return words.join(teller.amending(entry, before))


def offers(line: str, seat: Seat, seen: Seen | None) -> tuple[str, ...]:
    if not line.strip():
        return tuple(next_lines(seen))
    start = words.last_word_start(line)
    before, typed = words.split(line[:start]), line[start:].replace('"', "")
    # A word that cannot be completed is no error.
    with suppress(Exception):
        found = candidates(ROOT, before, typed, seat.workspace(Capture()))
        return tuple(dict.fromkeys(words.join([c.option + c.value]) for c in found))
    return ()


def _odds(name: str, typed: list[str], seat: Seat) -> Hint:
    """The line is parsed by its own command, and the values are handed to `odds`."""
    front = Capture()
    work = seat.workspace(front)
    with ROOT.get_command(None, name).make_context(name, typed, obj=work) as context:
        if context.params["amend"] is not None or context.params["auto"]:
            return Hint()
        odds = ODDS.get_command(None, name)
        # Nothing may be saved or copied for a line that is not finished.
        left_out = {*OutputOptions._fields, *ProseOptions._fields}
        given = {key: value for key, value in context.params.items() if key not in left_out}
        context.invoke(odds.callback, **{p.name: given.get(p.name, p.default) for p in odds.params})
    assert isinstance(front.shown, Post)
    notices = " ".join(f"Aviso: {notice}" for notice in work.notices)
    return Hint(odds=front.shown.screen, warning=notices)


def hint(line: str, seat: Seat, seen: Seen | None) -> Hint:
    name, problem = words.command_of(line), ""
    if name in ODDS.entries:
        try:
            if (found := _odds(name, words.split(line)[1:], seat)).odds:
                return found
        except IllegalOrderError as error:
            return Hint(warning=errors.describe(error)[0])
        except Exception as error:
            problem = (errors.explain(error) or [""])[0]
    found_words = offers(line, seat, seen)
    return Hint(found_words, warning="" if found_words else problem)
