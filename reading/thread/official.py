"""Recognises our own posts in a thread."""

import re
from typing import NamedTuple

from .posts import ForumPost

LAST_LINE = "A seguir:"
# Those after which the managers post anew, and the others.
_CLOSING = (
    "Ataque|Tentativa de roubada|Cruzamento|Chute|Cabeçada|Jogada espetacular|Pênalti|Falta|"
    "Escalações|Sorteio|Saída de bola|Intervalo|Prorrogação|Disputa de pênaltis|Apito final"
)
_OTHERS = (
    "Substituição|Movimento especial|Deslocamento|Cartão|Ajuste|Anulação|Situação da partida|"
    "Histórico|Resumo dos lances|Instruções|"
    "Técnicos|À espera|Rolagem|Chances|Cansaço|Controle emocional|Frase para os dados|"
    "Partida restaurada"
)
HEADING = re.compile(
    r"^(?P<home>[^\n]{1,200}) \d+ x \d+ (?P<away>[^\n]{1,200})\n\n?(?:[^\n·]{1,60} · )?"
    rf"(?:(?P<closing>{_CLOSING})(?= · |$)|(?:{_OTHERS})[^\n·]*|[^\n·]{{1,60}}(?= · nº))"
    r"(?: · nº (?P<entry>\d{1,7}))?",
    re.MULTILINE,
)


# It names players and an action, as an order does.
PROOF_LINE = re.compile(r"Prova narrador/2 (?P<match>[0-9a-f]{8}) n[^\n]*")


class Official(NamedTuple):
    """One result in a post of ours. Posts from older templates show no `entry`."""

    entry: int | None
    closes_a_turn: bool
    teams: tuple[str, str]


def results(post: ForumPost) -> list[Official]:
    return [
        Official(
            int(found["entry"]) if found["entry"] else None,
            bool(found["closing"]),
            (found["home"], found["away"]),
        )
        for found in HEADING.finditer(post.sure_text)
    ]


def below_our_foot(text: str) -> str:
    """For a copy that starts inside a post of ours, whose example lines are nobody's order."""
    foot = re.search(rf"(?m)^{LAST_LINE}.*", text)
    return text[foot.end() :] if foot and not HEADING.search(text, 0, foot.start()) else text
