import sys
from pathlib import Path
from typing import Annotated

from narrador.cli.console import terminal
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.match import verification
from narrador.match.match import Match
from narrador.reading import files

MAX_THREAD = 20 * files.MEGABYTE
EXIT_CODES = {"verified": 0, "failed": 1, "nothing": 1, "partial": 3}


def command(
    file: Annotated[
        str,
        argument("ARQUIVO", "O texto do tópico, colado em um arquivo, ou o arquivo da partida."),
    ],
    work: Workspace,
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
    publisher, path = Publisher(work, None, output), Path(file)
    if files.is_database(path):
        report = verification.of_match(Match.open(path))
    else:
        report = verification.of_thread(work.read_text(path, "o texto do tópico", MAX_THREAD))
    publisher.publish(report)
    return EXIT_CODES[report["verdict"]]
