"""Rebuilds a match from its thread."""

from collections.abc import Sequence

from narrador.match import chain_facts
from narrador.match.chain_audit import ChainAudit
from narrador.match.match import Match
from narrador.match.proof import lines, sightings
from narrador.match.rerun import Budget
from narrador.reading.errors import InputError
from narrador.reading.thread.posts import ForumPost
from narrador.reading.words import listing


def rebuilt(posts: Sequence[ForumPost]) -> tuple[Match, str]:
    """In memory, as the thread's last line left it; and what the narrator should know."""
    found = sightings.own(sightings.in_thread(posts))
    if not found and any(lines.MARK in post.text for post in posts):
        raise InputError(
            "As linhas de prova deste tópico são narrador/1, que só trazem os dados. Abra outra "
            "partida e acerte o placar e os PC com narrador ajustar."
        )
    if not found:
        raise InputError(
            "Não há linhas de prova aqui. Só as partidas abertas com --prova ou --lacrada as têm."
        )
    if found[1:]:
        raise InputError(
            f"O texto traz mais de uma partida ({listing([seen.match for seen in found[:5]])}). "
            "Deixe só os posts de uma."
        )
    facts, match = chain_facts.gather(found[0], Budget())
    audit = ChainAudit(facts, posts)
    if audit.problems or match is None:
        cause = [*audit.problems, *audit.notes][0]
        raise InputError(f"Não dá para restaurar: {cause} Veja tudo com narrador verificar.")
    return match, (
        f"o último registro do tópico é o nº {facts.entries}. Se há posts do narrador depois dele, "
        "apague o arquivo e restaure de novo, com todas as páginas."
    )
