from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import AmendableOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules import special
from narrador.rules.orders import SpecialMove, SpendOrder


def command(
    side: SideArgument,
    words: Annotated[
        list[str],
        argument(
            "MOVIMENTO",
            "avancar ou recuar (2 ME); bonus ou torcida (3 ME); mais-forca, menos-forca ou "
            "pressao (4 ME).",
            "special move",
        ),
    ],
    options: AmendableOptions,
    post: PostOptions,
    player: Annotated[
        str | None,
        option("player", "NOME", "Quem avança ou recua. Sem isto, é a bola.", offer="player"),
    ] = None,
    in_play: Annotated[
        bool, flag("in-play", "A força vale na próxima jogada, e não no próximo chute.")
    ] = False,
) -> None:
    """Gasta os ME que um duplo rendeu.

    Exemplos:
      narrador gastar casa bonus
      narrador gastar casa avancar --jogador Mateus
    """

    def order(names: Names) -> SpendOrder:
        team, rest = names.leading_side([side, *words])
        typed = " ".join(rest).replace(",", " ").split() or [""]
        moves = tuple(
            SpecialMove(values.choice(word, "special move", "Movimento")) for word in typed
        )
        if player is not None and not special.STEPS.keys() & moves:
            raise InputError("--jogador só se usa com avancar ou recuar.")
        if in_play and not special.FORCE.keys() & moves:
            raise InputError("--na-jogada só se usa com mais-forca ou menos-forca.")
        index = None if player is None else names.squads[team].find(player)
        return SpendOrder(team, moves, index, in_play)

    record_order(order, options, post)
