"""What a manager buys with his ME."""

from itertools import groupby
from typing import NamedTuple

from ...rules import special
from ...rules.orders import SpecialMove, SpendOrder
from ..words import SPECIAL_MOVES
from .passage import Passage, Said
from .vocabulary import Span

# `+2 na força` is no bonus, so force is looked for first.
_MOVES = sorted(SpecialMove, key=lambda move: move not in special.FORCE)


class _Purchase(NamedTuple):
    span: Span
    move: SpecialMove
    player: int | None = None


def _cues(passage: Passage, points: int) -> list[Span]:
    """Where he speaks of ME. In lower case or a shout, `me` is also a pronoun."""
    cues = list(passage.find("special.points"))
    for place, token in enumerate(passage.tokens):
        is_label = passage.clause(place) == (place, place + 1) and token.key == "me"
        is_initials = (
            token.text in ("ME", "MEs") and not passage.words(passage.sentence(place)).isupper()
        )
        is_position = passage.key(place + 1) == "@" and not is_label and not token.article
        if (
            token.key in ("me", "mes")
            and (token.article or is_label or is_initials)
            and not is_position
        ):
            cues.append(Span(place, place + 1))
    return sorted([*cues, *(passage.find("special.points_in_hand") if points else ())])


def _runner(passage: Passage, span: Span) -> int | None:
    """The place of the player who takes a step, if it is not the ball."""
    clause, inside = passage.clause(span.start), passage.mentions(span)
    if inside or "bola" in map(passage.key, range(span.start, min(span.end + 1, clause.end))):
        return inside[0] if inside else None
    after = span.end + (passage.key(span.end) in ("de", "com", "pra"))
    # In `avanço com Paulo e Jorge`, the names are the play's.
    is_alone = passage.key(span.end) != "com" or passage.clause(span.start).end == after + 1
    in_brackets = after < len(passage.tokens) and passage.tokens[after].pause == "("
    if passage.key(after) == "@" and (after < clause.end or in_brackets) and is_alone:
        return after
    before = span.start - 1
    return before if before >= clause.start and passage.key(before) == "@" else None


def _is_a_step(passage: Passage, span: Span, cues: list[Span]) -> bool:
    """`Paulo avança com Jorge`, later in a sentence on ME, is the play."""
    clause = passage.clause(span.start)
    if {"setor", "setores", "casa", "casas"} & set(map(passage.key, range(*clause))):
        return True
    is_short = clause.end - clause.start <= 4 and len(passage.mentions(clause)) <= 1
    is_cued = any(clause.start <= cue.start < span.start for cue in cues)
    return passage.key(span.end) != "com" and (is_cued or is_short)


def _purchases(passage: Passage, scope: Span, cues: list[Span]) -> list[_Purchase]:
    found = []
    for move in _MOVES:
        for place in range(*scope):
            span = passage.first(f"special.{move}", Span(place, place + 1))
            if not span or (move in special.STEPS and not _is_a_step(passage, span, cues)):
                continue
            before = Span(max(passage.clause(place).start, place - 3), place)
            if passage.first("aside.negation", before):
                continue
            runner = _runner(passage, span) if move in special.STEPS else None
            player = (
                None if runner is None else passage.player(runner, passage.team.on_pitch, "before")
            )
            around = Span(
                max(before.start, place - 2), min(span.end + 2, passage.clause(place).end)
            )
            twice = passage.first("special.twice", around)
            count = (
                int(key)
                if twice and (key := passage.key(twice.start)) in ("1", "3")
                else 1 + bool(twice)
            )
            if runner is not None:
                span = Span(min(span.start, runner), max(span.end, runner + 1))
            found += [_Purchase(span, move, player)] * count
            passage.take(span)
            passage.take(twice or span)
    return sorted(found)


def _without_echoes(found: list[_Purchase], points: int) -> list[_Purchase]:
    """`tiro 2 da força (menos força)` says one thing twice."""
    if sum(special.COST[purchase.move] for purchase in found) <= points:
        return found
    first = {(p.move, p.player): p.span for p in reversed(found)}
    return [p for p in found if first[p.move, p.player] == p.span]


def _scopes(passage: Passage, cues: list[Span], points: int) -> list[Span]:
    scopes = [passage.sentence(cue.start) for cue in cues]
    if points:
        scopes += [passage.clause(span.start) for span in passage.find("special.plainly")]
    return sorted(set(scopes))


def _ask(passage: Passage, span: Span, points: int) -> list[_Purchase]:
    options: list[tuple[str, list[_Purchase]]] = [("Não gasta nada", [])]
    options += [
        (f"Gasta em {SPECIAL_MOVES[m]}", [_Purchase(span, m)]) for m in special.affordable(points)
    ]
    text = (
        f"{passage.team.name} tem {points} ME, e não entendi se {passage.author} os gasta: "
        f"{passage.quote(span)}."
    )
    return passage.questions.ask(text, options, "before")


def _tidy_up(passage: Passage, found: list[_Purchase], cues: list[Span]) -> None:
    """Takes the words around a purchase, so that `força do chute` declares no shot."""
    for span in (*cues, *(purchase.span for purchase in found)):
        passage.take(span)
        # In `3 no bônus`, 3 is a price and no shirt.
        for place in passage.mentions(Span(passage.clause(span.start).start, span.start)):
            token = passage.tokens[place]
            token.is_taken = token.text.isdigit() and not token.article
        for place in range(span.end, passage.clause(span.start).end):
            if passage.key(place) in ("@", "e", "depois", "ai"):
                break
            passage.take(Span(place, place + 1))


def read(passage: Passage, points: int) -> list[Said]:
    cues = _cues(passage, points)
    in_play = bool(passage.first("special.in_play"))
    is_kept = any(passage.first("special.kept", passage.sentence(cue.start)) for cue in cues)
    found = [
        p for scope in _scopes(passage, cues, points) for p in _purchases(passage, scope, cues)
    ]
    if cues and not found and points and not is_kept:
        sentence = passage.sentence(cues[-1].start)
        if sentence.end < len(passage.tokens):
            following = passage.sentence(sentence.end)
            found = _purchases(passage, following, [Span(following.start - 1, following.start)])
        found = found or _ask(passage, sentence, points)
    elif not cues and not found and special.affordable(points):
        hint = passage.first("special.hints")
        found = _ask(passage, passage.clause(hint.start), points) if hint else []
    found = _without_echoes(found, points)
    _tidy_up(passage, found, cues if found else [])
    return _orders(passage, found, in_play=in_play)


def _orders(passage: Passage, found: list[_Purchase], *, in_play: bool) -> list[Said]:
    """One order moves one player, or the ball. The other moves go with the first."""
    steps = [purchase.player for purchase in found if purchase.move in special.STEPS]

    def mover(purchase: _Purchase) -> int:
        return steps.index(purchase.player) if purchase.move in special.STEPS else 0

    orders = []
    for place, group in groupby(sorted(found, key=mover), key=mover):
        purchases = list(group)
        moves = tuple(purchase.move for purchase in purchases)
        on_force = in_play and bool(special.FORCE.keys() & moves)
        order = SpendOrder(passage.side, moves, steps[place] if steps else None, on_force)
        words = "; ".join(dict.fromkeys(passage.words(purchase.span) for purchase in purchases))
        orders.append(Said(order, words))
    return orders
