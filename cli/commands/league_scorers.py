from narrador.cli.options.league import LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import show
from narrador.templates.documents import league as reports


def command(post: PostOptions, league: LeagueOption = None) -> None:
    """Mostra a artilharia.

    Exemplo:
      narrador liga artilharia
    """
    show(reports.scorers, league, post)
