"""Players sent somewhere without the ball."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.field import Sector
from ...rules.orders import MoveOrder
from ...rules.state import Action
from ..words import to_sector
from . import exclusions
from .passage import Passage, Said
from .tokens import RIVAL
from .vocabulary import Span

_TOWARDS = ("pra", "em", "ate", "@", "setor")


class _Destination(NamedTuple):
    span: Span
    # In his own half; `half` says whether he means that one or its mirror, if he says.
    sector: Sector
    half: str


def _destinations(passage: Passage) -> Iterator[_Destination]:
    for sector in (Sector.GA, Sector.INT, Sector.MC):
        for span in passage.find(f"run.{sector}"):
            start = span.start - (passage.key(span.start - 1) in ("propria", "proprio"))
            is_inside = passage.key(start - 2) in ("dentro", "altura", "direcao", "rumo")
            if passage.key(start - 1) not in _TOWARDS and not (
                is_inside or passage.tokens[start].pause
            ):
                continue
            half: str = passage.tokens[start].owner or ("own" if start < span.start else "")
            after = Span(span.end, min(span.end + 2, passage.clause(start).end))
            for name in ("own", "rival"):
                if said := passage.first(f"run.{name}_half", after):
                    half, span = half or name, Span(span.start, said.end)
            yield _Destination(span, sector, half)


def _runners(passage: Passage, before: int) -> list[int]:
    """The list of names nearest to the left, in this clause or in one that only has names."""
    sentence = passage.sentence(before)
    named = passage.mentions(Span(sentence.start, before))
    if not named:
        after = passage.mentions(Span(before, sentence.end))
        return passage.listed_with(after[0], 1, commas=True) if after else []
    listed = passage.listed_with(named[-1], -1, commas=True)
    is_sent = passage.key(listed[0] - 1).startswith(
        ("mand", "desloc", "mov", "posicion", "reposicion", "recu", "adiant")
    )
    is_plural = any(passage.is_plural_verb(place) for place in range(named[-1] + 1, before))
    opens = (
        listed[0] == passage.clause(listed[0]).start
        and len({passage.clause(p) for p in listed}) == 1
    )
    return listed if is_sent or is_plural or opens else named[-1:]


def _sector(passage: Passage, found: _Destination, index: int, said: Span) -> Sector:
    both = [found.sector, found.sector.mirrored]
    if found.half:
        return both[found.half == "rival"]
    now = passage.team.players[index].sector
    if passage.first("run.backwards", said):
        both = [sector for sector in both if sector.depth < now.depth]
    elif passage.first("run.forwards", said):
        both = [sector for sector in both if sector.depth > now.depth]
    if len(both) == 1:
        return both[0]
    options = [
        (f"Vai {to_sector(sector)}", sector) for sector in (found.sector, found.sector.mirrored)
    ]
    text = (
        f"{passage.author} desloca {passage.name(index)} e não diz em que metade do campo: "
        f"{passage.quote(said)}."
    )
    return passage.questions.ask(text, options, "before")


def _is_a_run(passage: Passage, found: _Destination, runners: list[int], said: Span) -> bool:
    game, sentence = passage.game, passage.sentence(said.start)
    at_the_ball = game.ball.seen_by(passage.side)
    if game.owed is Action.CROSS and found.sector is Sector.GA:
        return bool(found.half) and (found.half == "own") == passage.attacks
    # The cue may open the sentence, as long as no other name comes between.
    earlier = [p for p in passage.mentions(Span(sentence.start, said.start)) if p not in runners]
    later = [p for p in passage.mentions(Span(said.end, sentence.end)) if p not in runners]
    around = Span(
        earlier[-1] + 1 if earlier else sentence.start, later[0] if later else sentence.end
    )
    if passage.first("run.off_the_ball", around):
        return True
    between = Span(runners[-1] + 1, max(found.span.start, runners[-1] + 1))
    has_the_ball = any(passage.first(f"intent.{name}", said) for name in ("carry", "cross", "shot"))
    has_the_ball |= passage.has(between, "bola", "toca", "passa", "lanca", "com", RIVAL)
    goes = passage.first("run.verbs", between) or passage.first(
        "run.verbs", Span(max(sentence.start, runners[0] - 1), runners[0])
    )
    there = found.sector.mirrored if found.half == "rival" else found.sector
    is_elsewhere = (
        there is not at_the_ball if found.half else at_the_ball not in (there, there.mirrored)
    )
    if has_the_ball or not goes or not is_elsewhere or len(passage.mentions()) == len(runners):
        return False
    is_next_door = passage.attacks and there.distance(at_the_ball) <= 1
    if found.half and not is_next_door and passage.key(found.span.start - 1) != "em":
        return True
    if not found.half and passage.attacks:
        return False
    text = f"Não sei se {passage.author} põe no lance ou só desloca: {passage.quote(said)}."
    return passage.questions.ask(
        text, [("É um deslocamento sem bola", True), ("Entra no lance", False)], "before"
    )


def read(passage: Passage) -> list[Said]:
    runs = []
    for found in sorted(_destinations(passage)):
        runners = (
            [] if passage.tokens[found.span.start].is_taken else _runners(passage, found.span.start)
        )
        if not runners:
            continue
        said = Span(min(runners[0], found.span.start), max(runners[-1] + 1, found.span.end))
        if not _is_a_run(passage, found, runners, said):
            continue
        wider = Span(passage.clause(said.start).start, said.end)
        for place in runners:
            index = passage.player(place, passage.team.on_pitch, "before")
            if index is not None:
                order = MoveOrder(passage.side, index, _sector(passage, found, index, wider))
                runs.append(Said(order, passage.words(said)))
        end = min(
            [
                *passage.mentions(Span(said.end, passage.clause(said.end - 1).end)),
                passage.clause(said.end - 1).end,
            ]
        )
        start = said.start if passage.mentions(Span(wider.start, said.start)) else wider.start
        # A cue stays for the next run in the same sentence.
        cues = [
            p for span in passage.find("run.off_the_ball", Span(start, end)) for p in range(*span)
        ]
        passage.take(Span(start, end))
        for place in cues:
            passage.tokens[place].is_taken = False
    for span in passage.find("run.surely") if not runs else ():
        sentence = passage.sentence(span.start)
        if set(passage.mentions(sentence)) - exclusions.left_out(passage):
            cause = f"{passage.author} parece deslocar alguém sem bola, e não diz para que setor"
            passage.ask(cause, sentence, [("Não há deslocamento", None)], "before")
    return runs
