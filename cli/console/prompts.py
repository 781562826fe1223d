"""Runs a dialogue at the terminal's prompt."""

from rich.console import Group

from narrador.cli.console import screens, terminal
from narrador.cli.console.dialogue import Dialogue, Finish, Question, is_leaving
from narrador.cli.console.screens import console, text


def _show(question: Question) -> None:
    numbered = list(enumerate(question.options, 1))
    if question.default:
        offered = ", ".join(f"{number} {option}" for number, option in numbered)
        terminal.tell(f"\n{question.text} {offered}.")
    elif question.text:
        rows = (text(f"  {number}. {option}") for number, option in numbered)
        console(stderr=True).print(Group("", text(question.text, "bold yellow"), *rows))


def converse(dialogue: Dialogue) -> Finish | None:
    reading = None
    try:
        question = next(dialogue)
        while True:
            if question.reading and question.reading is not reading:
                screens.show_proposal(reading := question.reading)
            if question.complaint:
                terminal.tell(question.complaint)
            else:
                _show(question)
            answer = terminal.ask(f"{question.prompt} (n sai): ")
            if answer is None or is_leaving(answer):
                return None
            question = dialogue.send(answer)
    except StopIteration as end:
        finish: Finish | None = end.value
        return finish
