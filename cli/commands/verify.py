import sys
from pathlib import Path
from typing import Annotated

from narrador.cli.console import terminal
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.match import replay
from narrador.match.proof import lines
from narrador.match.proof.audit import Audit
from narrador.match.store.history import opened
from narrador.reading import files
from narrador.reading.errors import InputError
from narrador.templates.documents import frame

MAX_THREAD = 20 * files.MEGABYTE
MAX_DICE = 200_000
EXIT_CODES = {"verified": 0, "failed": 1, "nothing": 1, "partial": 3}


def _read(path: Path) -> tuple[str, list[str] | None]:
    """The thread's text and, for a match file, where today's rules would differ."""
    if not files.is_database(path):
        return files.read_text(path, "o texto do tópico", MAX_THREAD), None
    with opened(path) as history:
        proofs = [line for entry in history.everything() for line in entry.result["proof"]]
        return "\n".join(proofs), replay.differences(history.everything())


def _audits(thread: str) -> list[Audit]:
    by_match: dict[str, list[lines.Proof]] = {}
    dice = 0
    for found in lines.find(thread):
        by_match.setdefault(found.match, []).append(found)
        dice += len(found.claim.dice) if isinstance(found.claim, lines.Roll) else 1
        if dice > MAX_DICE:
            raise InputError(f"O texto tem mais de {MAX_DICE} dados. Confira uma partida por vez.")
    return [Audit(match, proofs) for match, proofs in by_match.items()]


def _verdict(audits: list[Audit]) -> str:
    if not any(audit.revealed for audit in audits):
        return "nothing"
    if any(audit.problems for audit in audits):
        return "failed"
    return "partial" if any(a.partial or not a.revealed for a in audits) else "verified"


def command(
    file: Annotated[
        str,
        argument("ARQUIVO", "O texto do tópico, colado em um arquivo, ou o arquivo da partida."),
    ],
    output: OutputOptions,
) -> int:
    """Confere os dados lacrados de uma partida encerrada.

    Copie o tópico inteiro do navegador, todas as páginas, e cole em um arquivo de texto. A
    conversa no meio não atrapalha. Sai com 0 se tudo confere, 1 se algo falha ou não há o que
    conferir, e 3 se há dados que não dá para conferir.

    Exemplo:
      narrador verificar topico.txt
    """
    if output.format is None and not output.copy and terminal.is_watched(sys.stdout):
        output = output._replace(format="text")
    publisher = Publisher(output)
    thread, differences = _read(Path(file))
    audits = _audits(thread)
    verdict = _verdict(audits)

    def told(audit: Audit, text: str) -> str:
        return f"partida {audit.match}: {text}" if len(audits) > 1 else text

    notes = [told(audit, note) for audit in audits for note in audit.notes]
    if not audits:
        notes.append("não há linhas de prova aqui. Só as partidas abertas com --lacrada as têm.")
    publisher.publish(
        frame.document(
            "verify",
            "conferência",
            verdict=verdict,
            problems=[told(audit, problem) for audit in audits for problem in audit.problems],
            notes=notes,
            matches=[audit.document() for audit in audits],
            differences=differences,
        )
    )
    return EXIT_CODES[verdict]
