import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from narrador.cli.options.declare import option
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.parsing.aliases import VALUES
from narrador.cli.running.recording import record_order
from narrador.reading import names, values
from narrador.reading.errors import InputError, quoted
from narrador.rules.field import Ball, Side
from narrador.rules.orders import AdjustOrder, TeamFigure
from narrador.rules.state import Action, Game
from narrador.templates.documents import adjustments

Many = list[str] | None
_ANY = values.MAX_FIGURE
_SECTION = "O que mudar"


class Changes(NamedTuple):
    score: Annotated[str | None, option("score", "2x1", "O placar, a casa primeiro.", _SECTION)] = (
        None
    )
    ball: Annotated[str | None, option("ball", "TIME", "Quem tem a bola.", _SECTION, "side")] = None
    sector: Annotated[
        str | None,
        option("sector", "SETOR", "Onde ela está, vista por quem a tem.", _SECTION, "sector"),
    ] = None
    next: Annotated[
        str | None,
        option(
            "next",
            "LANCE",
            "O que vem agora: jogada, chute, cruzamento ou penalti. Reabre um jogo encerrado.",
            _SECTION,
            "next",
        ),
    ] = None
    pc: Annotated[Many, option("pc", "NOME=N", "O PC de um jogador.", _SECTION)] = None
    place: Annotated[Many, option("place", "NOME=SETOR", "Onde ele está.", _SECTION)] = None
    pressure: Annotated[
        str | None,
        option("pressure", "QUEM", "Quem pressiona: casa, fora, ambos ou ninguem.", _SECTION),
    ] = None
    special_points: Annotated[
        Many, option("special-points", "TIME=N", "ME para gastar.", _SECTION)
    ] = None
    bonus: Annotated[
        Many, option("pending-bonus", "TIME=N", "Bônus na próxima jogada.", _SECTION)
    ] = None
    defense_penalty: Annotated[
        Many,
        option("pending-penalty", "TIME=N", "Penalidade na próxima defesa: -4 ou 0.", _SECTION),
    ] = None
    shot_force: Annotated[
        Many,
        option("pending-force", "TIME=N", "Força a mais ou a menos no próximo chute.", _SECTION),
    ] = None
    play_force: Annotated[
        Many, option("pending-play-force", "TIME=N", "O mesmo, na próxima jogada.", _SECTION)
    ] = None


def _figures(game: Game, changes: Changes) -> Iterator[tuple[Side, TeamFigure, int]]:
    if changes.score is not None:
        goals = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[xX×:,-]|a)\s*([0-9]{1,3})\s*", changes.score)
        if not goals:
            raise InputError(f"--placar: não entendi {quoted(changes.score)}. Escreva como 2x1.")
        yield Side.HOME, TeamFigure.SCORE, int(goals[1])
        yield Side.AWAY, TeamFigure.SCORE, int(goals[2])
    if changes.pressure is not None:
        word = values.look_up(changes.pressure, VALUES["pressure"])
        everyone = {"both": list(Side), "none": []}.get(word or "")
        pressing = [names.find_side(game, changes.pressure)] if everyone is None else everyone
        yield from ((side, TeamFigure.PRESSURE, int(side in pressing)) for side in Side)
    for figure, texts, where, low, high in (
        (TeamFigure.SPECIAL_POINTS, changes.special_points, "--me", 0, _ANY),
        (TeamFigure.BONUS, changes.bonus, "--bonus-pendente", -_ANY, _ANY),
        (TeamFigure.DEFENSE_PENALTY, changes.defense_penalty, "--penalidade-pendente", -_ANY, 0),
        (TeamFigure.SHOT_FORCE, changes.shot_force, "--forca-pendente", -_ANY, _ANY),
        (TeamFigure.PLAY_FORCE, changes.play_force, "--forca-jogada-pendente", -_ANY, _ANY),
    ):
        for text in texts or ():
            team, number = values.assignment(text, where, "casa=0")
            yield names.find_side(game, team), figure, values.integer(number, where, low, high)


def _ball(game: Game, changes: Changes) -> Ball | None:
    if changes.ball is None and changes.sector is None:
        return None
    side = game.ball.side if changes.ball is None else names.find_side(game, changes.ball)
    return Ball(side, values.sector(changes.sector or game.ball.seen_by(side)))


def _order(game: Game, changes: Changes) -> AdjustOrder:
    pcs = [values.assignment(text, "--pc", "Paulo=3") for text in changes.pc or ()]
    places = [values.assignment(text, "--lugar", "Paulo=mc") for text in changes.place or ()]
    return AdjustOrder(
        tuple(_figures(game, changes)),
        tuple((*names.find_anyone(game, name), values.integer(pc, "--pc")) for name, pc in pcs),
        tuple(
            (*names.find_anyone(game, name), values.sector(at, "--lugar")) for name, at in places
        ),
        _ball(game, changes),
        None if changes.next is None else Action(values.choice(changes.next, "next", "--proximo")),
    )


def command(
    reason: Annotated[str, option("reason", "TEXTO", "O motivo do ajuste, que sai no post.")],
    changes: Changes,
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Corrige a partida à mão, com o motivo à vista de todos.

    As opções com = podem se repetir. Mudar a bola cancela o chute ou o cruzamento pendente, a
    menos que --proximo diga outra coisa.

    Exemplo:
      narrador ajustar --pc Paulo=7 --bola casa --setor mc --motivo "Errei ao copiar a ordem"
    """
    why = values.label(reason, "--motivo")
    if not why:
        raise InputError("--motivo veio vazio. Diga aos técnicos por que a partida mudou.")
    if all(change is None for change in changes):
        raise InputError("Diga o que ajustar. Veja as opções com: narrador ajustar --ajuda")
    record_order(
        lambda game: _order(game, changes),
        lambda step: adjustments.document(step, why),
        options,
        prose,
        output,
    )
