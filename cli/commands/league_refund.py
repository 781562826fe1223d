from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import change_points


def command(
    words: Annotated[list[str], argument("TIME PONTOS", "O time e quantos pontos ele recupera.")],
    reason: Annotated[str, option("reason", "TEXTO", "O motivo, que sai na classificação.")],
    options: LeagueOptions,
    post: PostOptions,
) -> None:
    """Devolve pontos que um time perdeu com liga punir.

    Exemplo:
      narrador liga devolver cometa 3 --motivo "Recurso aceito"
    """
    change_points(words, reason, options, post, is_refund=True)
