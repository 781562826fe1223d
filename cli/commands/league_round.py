from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.league import LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import round_number, show
from narrador.league.season import Season
from narrador.templates.documents import league as reports
from narrador.templates.documents.frame import Document


def command(
    post: PostOptions,
    number: Annotated[
        str | None, argument("N", "A rodada. O padrão é a última que teve jogo.")
    ] = None,
    league: LeagueOption = None,
) -> None:
    """Faz o post da rodada: resultados, tabela, artilharia, suspensões e próximos jogos.

    Exemplo:
      narrador liga rodada
    """

    def describe(season: Season) -> Document:
        return reports.round_up(
            season, round_number(season, number or str(reports.latest_round(season)))
        )

    show(describe, league, post)
