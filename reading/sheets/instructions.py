"""Finds the lines of a sheet that are standing orders, and no players."""

from collections.abc import Iterator
from itertools import groupby

from narrador.reading.sheets import headings, team_facts
from narrador.reading.sheets.draft import Draft, Line
from narrador.reading.sheets.vocabulary import terms
from narrador.reading.text import fold

HEADINGS = terms(
    "instrucoes,instrucao,ordens,orientacoes,plano,recado,recados,automatico,sumir,ausencia,"
    "instructions,plan"
)
LABELS = terms("estilo,postura,mentalidade,style")
_LONGEST_HEADING = 8
_LONGEST_PLAYER = 6


def _has_a_cue(words: list[str]) -> bool:
    from narrador.reading.plans import wording

    text = " ".join(wording.SHORT_FORMS.get(word, word) for word in words)
    return any(pattern.search(text) for pattern in wording.CUES)


def _is_a_sentence(text: str, words: list[str]) -> bool:
    """And no player who lacks his HA, as `9 zé da vaga` is."""
    if words[0].isdigit() and len(words) <= _LONGEST_PLAYER and ")" not in text[:4]:
        return False
    is_shouted = text.isupper() and len(words) > 2
    return (
        is_shouted
        or (len(words) > 1 and _has_a_cue(words[:1]))
        or (len(words) > 1 and any(word.islower() for word in text.split()))
    )


def _is_a_player(text: str, words: list[str]) -> bool:
    """By an HA, or by a run of bare figures."""
    figures = [word.isdigit() for word in words]
    has_run = any(all(figures[place : place + 3]) for place in range(len(words) - 2))
    has_ha = any(word.rstrip("0123456789") in ("ha", "hab", "habilidade") for word in words)
    return (has_ha and any(map(str.isdigit, text))) or (has_run and not _has_a_cue(words[:2]))


class Spotter:
    """Below a heading such as `Instruções` every line is one, down to the next player."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.in_block = self.past_the_title = False

    def interrupt(self) -> None:
        self.in_block, self.past_the_title = False, True

    def takes(self, line: int, text: str) -> bool:
        words = fold(text[:2000]).split()
        if not words:
            return False
        label, colon, value = text.partition(":")
        titled = fold(label[:200]).split() if colon else []
        # `Subs:` may head the reserves, or say who replaces whom.
        swaps = not {"por", "sai", "entra", "lugar"}.isdisjoint(fold(value[:2000]).split())
        if _is_a_player(text, words) or (headings.heading(f"{label[:200]}{colon}") and not swaps):
            self.interrupt()
            return False
        is_bare = not any(map(str.isalnum, value)) and len(words) <= _LONGEST_HEADING
        is_headed = not HEADINGS.isdisjoint(titled or words) and (
            bool(colon) or self.past_the_title
        )
        if is_headed and is_bare and (colon or not _has_a_cue(words)):
            self.in_block = True
            return True
        if colon and team_facts.is_staff(label) and not is_headed:
            return False
        may_be = self.past_the_title and (bool(colon) or _is_a_sentence(text, words))
        is_labelled = bool(titled) and (titled[0] in LABELS or is_headed or _has_a_cue(titled))
        if self.in_block or is_labelled or (may_be and _has_a_cue(words)):
            self.draft.instructions.append((line, text.strip()))
            return True
        return False


def _paragraphs(lines: list[Line]) -> Iterator[list[Line]]:
    filled = [line for line in lines if line[1].strip()]
    for _, run in groupby(enumerate(filled), lambda pair: pair[1][0] - pair[0]):
        yield [line for _, line in run]


def without_them(lines: list[Line], draft: Draft) -> list[Line]:
    spotter, taken = Spotter(draft), set()
    for paragraph in _paragraphs(lines):
        # On a player's card, `Chute: 7` and `Estilo: raçudo` are about him.
        if any(fold(text[:20]).startswith(("ha ", "habilidade ")) for _, text in paragraph):
            spotter.interrupt()
            continue
        taken |= {line for line in paragraph if spotter.takes(*line)}
    return [line for line in lines if line not in taken]
