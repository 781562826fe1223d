from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import TeamOptions, squads_to_show
from narrador.cli.output.publisher import Publisher
from narrador.templates.documents import squads


def command(teams: TeamOptions, post: PostOptions, match: MatchOption = None) -> None:
    """Soma o controle emocional de um time, jogador por jogador.

    Exemplos:
      narrador ce -t trovoada
      narrador ce -t aurora -o cometa --pressao adversario
    """
    Publisher(*post).publish(squads.nerves(*squads_to_show(teams, match, post.work)))
