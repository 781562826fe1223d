from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record
from narrador.league.league import Book
from narrador.templates.documents import league
from narrador.templates.documents.frame import Document


def command(options: LeagueOptions, post: PostOptions) -> None:
    """Anula o último registro da liga.

    Se ele abriu uma partida, o arquivo dela fica onde está e deixa de contar.

    Exemplo:
      narrador liga desfazer
    """

    def act(book: Book) -> Document:
        undone = book.undo()
        return league.entry(book.season, "Anulação", [f"Não vale mais: {undone.summary}."])

    record(act, options, post)
