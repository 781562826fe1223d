from pathlib import Path
from typing import Annotated

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import whole_thread
from narrador.match.checking import verification
from narrador.match.match import Match
from narrador.reading import files
from narrador.templates.documents.frame import frame

EXIT_CODES = {"verified": 0, "failed": 1, "nothing": 1, "partial": 3}


def command(
    file: Annotated[
        list[str],
        argument("ARQUIVO", "O texto do tópico, as páginas salvas dele ou o arquivo da partida."),
    ],
    work: Workspace,
    output: OutputOptions,
) -> int:
    """Refaz a partida pelas linhas de prova, e confere a ordem dos posts, as contas e os dados.

    Copie o tópico inteiro do navegador, todas as páginas, e cole em um arquivo de texto. A
    conversa no meio não atrapalha. Com as páginas salvas (Ctrl+S), confere também os dados do
    fórum. Sai com 0 se tudo confere, 1 se algo falha ou não há o que conferir, e 3 se nada
    falha, mas há o que não dá para conferir.

    Exemplo:
      narrador verificar topico.txt
    """
    if output.format is None and not output.copy and work.front.has_screen:
        output = output._replace(format="text")
    publisher, path = Publisher(work, None, output), Path(file[0])
    if files.is_database(path) and not file[1:]:
        report = verification.of_match(Match.open(path, publisher.teller))
    else:
        report = verification.of_thread(whole_thread.read(file, work), publisher.teller)
    publisher.publish({**frame("verify", "conferência"), **report._asdict()})
    return EXIT_CODES[report.verdict]
