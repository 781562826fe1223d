from narrador.cli.options.league import LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import show
from narrador.templates.documents import league as reports


def command(post: PostOptions, league: LeagueOption = None) -> None:
    """Mostra quem tem suspensão a cumprir, e quem está a um amarelo dela.

    Exemplo:
      narrador liga suspensoes
    """
    show(reports.suspensions, league, post)
