from typing import Annotated

from narrador.cli.options.declare import option
from narrador.cli.options.league import LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import round_number, show
from narrador.templates.documents import league as reports


def command(
    post: PostOptions,
    number: Annotated[str | None, option("round", "N", "Só os jogos dessa rodada.")] = None,
    league: LeagueOption = None,
) -> None:
    """Mostra os jogos, com os resultados até aqui e o chaveamento da copa.

    Exemplo:
      narrador liga jogos --rodada 1
    """
    show(
        lambda season: reports.fixtures(
            season, None if number is None else round_number(season, number)
        ),
        league,
        post,
    )
