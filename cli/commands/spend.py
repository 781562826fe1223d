from typing import Annotated

from narrador.cli.console import terminal
from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.running.recording import record_order
from narrador.reading import names, values
from narrador.reading.errors import InputError
from narrador.rules import special
from narrador.rules.engine import Step
from narrador.rules.orders import SpecialMove, SpendOrder
from narrador.rules.state import Game
from narrador.templates.documents import steps
from narrador.templates.documents.players import Document, label
from narrador.templates.words import SPECIAL_MOVES, listing


def _text(move: SpecialMove, order: SpendOrder, game: Game) -> str:
    if move in special.STEPS:
        who = "a bola" if order.player is None else label(game.team(order.side), order.player)
        return f"{'avançar' if move is SpecialMove.FORWARD else 'recuar'} {who} um setor"
    if move in special.FORCE:
        when = "da próxima jogada" if order.force_in_play else "do próximo chute"
        return f"{SPECIAL_MOVES[move]} {when}"
    return SPECIAL_MOVES[move]


def _view(step: Step) -> Document:
    order = step.order
    assert isinstance(order, SpendOrder)
    before, after = step.before.team(order.side), step.after.team(order.side)
    if order.moves.count(SpecialMove.PRESSURE) > after.pressure - before.pressure:
        terminal.notice("a pressão não se acumula: comprá-la de novo não mudou nada.")
    moves: list[Document] = [
        {"move": move, "cost": special.COST[move], "text": _text(move, order, step.before)}
        for move in order.moves
    ]
    cost = sum(move["cost"] for move in moves)
    return steps.document(
        "spend",
        f"{after.name} gasta {cost} ME: {listing(move['text'] for move in moves)}",
        step,
        team=after.name,
        moves=moves,
        cost=cost,
        points_before=before.special_points,
        points_after=after.special_points,
    )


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
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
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

    def order(game: Game) -> SpendOrder:
        team, rest = names.take_side(game, [side, *words])
        typed = " ".join(rest).replace(",", " ").split() or [""]
        moves = tuple(
            SpecialMove(values.choice(word, "special move", "Movimento")) for word in typed
        )
        if player is not None and not special.STEPS.keys() & moves:
            raise InputError("--jogador só se usa com avancar ou recuar.")
        if in_play and not special.FORCE.keys() & moves:
            raise InputError("--na-jogada só se usa com mais-forca ou menos-forca.")
        index = None if player is None else names.Squad(game.team(team)).find(player)
        return SpendOrder(team, moves, index, in_play)

    record_order(order, _view, options, prose, output)
