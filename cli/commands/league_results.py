from pathlib import Path
from typing import Annotated

from narrador.cli.options.declare import argument, flag
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record, record_outings
from narrador.league import importing
from narrador.league.league import Book
from narrador.templates.documents.frame import Document


def command(
    file: Annotated[str, argument("ARQUIVO", "Um jogo por linha; - é a entrada padrão.")],
    options: LeagueOptions,
    post: PostOptions,
    override: Annotated[bool, flag("override", "Troca os resultados que já existem.")] = False,
) -> None:
    """Registra vários resultados de um arquivo: todos, ou nenhum.

    Cada linha é como São Paulo 2 x 1 Atlético-MG. Títulos de rodada, datas e jogos já
    registrados com o mesmo placar podem ficar.

    Exemplo:
      narrador liga resultados resultados.txt
    """
    text = post.work.read_text(Path(file), "o arquivo de resultados")

    def act(book: Book) -> Document:
        batch, notices = importing.read(book, text, file, override=override)
        post.work.notify(*notices)
        return record_outings(book, batch)

    record(act, options, post)
