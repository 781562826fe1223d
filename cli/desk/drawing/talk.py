"""What the desk says and asks: a proposal, a question, messages and hints."""

from collections.abc import Sequence

from rich.text import Text

from ....templates.documents.frame import Document
from ...console import screens
from ...console.dialogue import Question, Reading
from ...console.screens import text
from ..session.prompt import Hint
from ..session.seat import Message, Tone
from .picture import Picture, clickable, fitted, packed

_TONES = {Tone.PLAIN: "", Tone.GOOD: "green", Tone.WARNING: "yellow", Tone.ERROR: "bold red"}
# On the smallest screen.
_ROWS_IN_VIEW = 9


def proposal(reading: Reading, _width: int) -> Picture:
    return Picture(
        screens.proposal(reading, lambda shown, answer: clickable(shown, "answer", answer))
    )


def question(asked: Question, chosen: int | None, width: int) -> Picture:
    """`chosen` is the option that the arrow keys are on."""
    options = [
        clickable(text(f"{n}. {option}", "reverse" if n - 1 == chosen else ""), "answer", str(n))
        for n, option in enumerate(asked.options, 1)
    ]
    if asked.default:
        button = clickable(text(f" Enter: {asked.default} ", "bold reverse green"), "answer", "")
        return Picture(packed([button, text(asked.text), *options], "  ", width))
    for option, match in zip(options, asked.matches, strict=False):
        is_wrong = match and (match.is_late or match.trouble or match.altered)
        option.stylize(
            "red" if is_wrong else "green" if match and match.topic and match.is_urgent else ""
        )
    rows = [
        fitted(Text("  ") + option, width) if asked.matches else Text("  ") + option
        for option in options
    ]
    keys = " F7 cobra · F9 técnico automático" * any(m and m.is_late for m in asked.matches)
    count = f" ({len(rows)} opções)" * (len(rows) > _ROWS_IN_VIEW)
    return Picture(
        [text(asked.text, "bold yellow").append(count + keys, "not bold"), *rows],
        0 if chosen is None else chosen + 1,
    )


def messages(said: Sequence[Message], _width: int) -> Picture:
    """The gravest first, since few lines may be in view."""
    in_order = sorted(said, key=lambda message: -message.tone.value)
    return Picture([Text(" ").join(text(m.text, _TONES[m.tone]) for m in in_order)])


def _odds(odds: Document) -> Text:
    chances = [(row["name"], row["percent"]) for row in odds["chances"]]
    if odds["goal"] is not None:
        chances.insert(0, ("gol", odds["details"][-1]["percent"]))
    shown = (Text.assemble(f"{name} ", (percent, "bold")) for name, percent in chances)
    return Text("Chances: ") + Text(" · ").join(shown)


def hint(found: Hint, chosen: int | None, width: int) -> Picture:
    """`chosen` is the offer that Tab is on, which is kept in view."""
    if found.warning:
        return Picture([fitted(found.warning, width, "yellow")])
    if found.odds:
        return Picture([fitted(_odds(found.odds), width)])
    offers = [
        clickable(text(offer, "reverse" if place == chosen else "blue"), "offer", offer)
        for place, offer in enumerate(found.offers)
    ]
    shown = offers[max(0, (chosen or 0) - 2) :]
    return Picture([fitted(Text("  ").join([text("Tab:", "dim"), *shown]), width)] if shown else [])
