from narrador.cli.options.league import LeagueOptions, RegulationOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import check_budget, record, show
from narrador.league.league import Book
from narrador.league.season import Season
from narrador.templates.documents import league
from narrador.templates.documents.frame import Document


def _describe(season: Season) -> Document:
    return league.entry(
        season, "Regulamento", [f"{line}." for line in league.regulations(season)["lines"]]
    )


def command(regulation: RegulationOptions, options: LeagueOptions, post: PostOptions) -> None:
    """Mostra ou muda o regulamento: desempates, suspensões e orçamento.

    A mudança vale para a liga inteira, desde a primeira rodada.

    Exemplo:
      narrador liga regulamento --desempate confronto,saldo,gols --amarelos 2
    """

    def act(book: Book) -> Document:
        regulations = regulation.over(book.season.regulations)
        check_budget(book.season.clubs, regulations)
        book.record("mudança do regulamento", regulations)
        return _describe(book.season)

    if regulation == RegulationOptions():
        show(_describe, options.league, post)
    else:
        record(act, options, post)
