from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.match import AmendableOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.discipline import offending_side
from narrador.rules.orders import Card, FoulOrder
from narrador.rules.referee import Breach, Reason, Referee


def command(
    options: AmendableOptions,
    post: PostOptions,
    words: Annotated[
        list[str] | None,
        argument("JOGADOR", "Quem fez a falta. O padrão é o principal da defesa.", "anyone"),
    ] = None,
    card: Annotated[str | None, option("card", "COR", "amarelo ou vermelho.", offer="card")] = None,
) -> None:
    """Marca falta da defesa na última jogada; na área, é pênalti.

    Exemplo:
      narrador falta --cartao amarelo
    """
    shown = None if card is None else Card(values.choice(card, "card", "--cartao"))

    def order(names: Names) -> FoulOrder:
        game = names.game
        if not words:
            return FoulOrder(None, shown)
        if game.last_play is None:
            # First, or it would be reported as a name of the wrong team.
            Referee(override=options.override).refuse(Breach(Reason.NO_PLAY_TO_FOUL, game))
        players = names.players(offending_side(game), words, "que defendia")
        if len(players) > 1:
            raise InputError(f"A falta leva um nome só, e você citou {len(players)}.")
        return FoulOrder(players[0], shown)

    record_order(order, options, post)
