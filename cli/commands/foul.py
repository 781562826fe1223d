from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.parsing.aliases import VALUES
from narrador.cli.running.recording import record_order
from narrador.reading import names, values
from narrador.reading.errors import InputError
from narrador.rules import emotion
from narrador.rules.discipline import FoulResult, offending_side
from narrador.rules.engine import Step
from narrador.rules.orders import Card, FoulOrder
from narrador.rules.referee import Breach, Reason, Referee
from narrador.rules.state import Game
from narrador.templates.documents import steps
from narrador.templates.documents.players import Document, mention


def _view(step: Step) -> Document:
    foul = step.result
    assert isinstance(foul, FoulResult)
    player = mention(step.after, foul.side, foul.player)
    card = f", cartão {VALUES['card'][foul.card][0]}" if foul.card else ""
    return steps.document(
        "foul",
        f"falta de {player['label']} ({player['team']}){card}",
        step,
        **player,
        card=foul.card,
        card_only=foul.card_only,
        sent_off=foul.sent_off,
        players_left=len(step.after.team(foul.side).on_pitch),
        ce=emotion.team_ce(step.after, foul.side),
    )


def command(
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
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

    def order(game: Game) -> FoulOrder:
        if not words:
            return FoulOrder(None, shown)
        if game.last_play is None:
            # First, or it would be reported as a name of the wrong team.
            Referee(override=options.override).refuse(Breach(Reason.NO_PLAY_TO_FOUL, game))
        players = names.find_players(game, offending_side(game), words, "que defendia")
        if len(players) > 1:
            raise InputError(f"A falta é de um jogador só, e você citou {len(players)}.")
        return FoulOrder(players[0], shown)

    record_order(order, _view, options, prose, output)
