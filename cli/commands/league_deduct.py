from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.league import LeagueOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import change_points


def command(
    words: Annotated[list[str], argument("TIME PONTOS", "O time e quantos pontos ele perde.")],
    reason: Annotated[str, option("reason", "TEXTO", "O motivo, que sai na classificação.")],
    options: LeagueOptions,
    post: PostOptions,
) -> None:
    """Tira pontos de um time, com o motivo à vista de todos.

    Exemplo:
      narrador liga punir cometa 3 --motivo "Escalação irregular"
    """
    change_points(words, reason, options, post, is_refund=False)
