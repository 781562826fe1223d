"""The options of `adjust`, and the order that they become."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from narrador.cli.options.declare import option
from narrador.reading import values
from narrador.reading.errors import InputError, quoted
from narrador.reading.names import Names
from narrador.reading.spellings import VALUES
from narrador.rules.field import Ball, Side
from narrador.rules.orders import AdjustOrder, CardChange, TeamFigure
from narrador.rules.state import Action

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
    place: Annotated[Many, option("place", "NOME=SETOR", "O setor de um jogador.", _SECTION)] = None
    card: Annotated[
        Many,
        option(
            "card",
            "NOME=CARTÃO",
            "Dá ou tira um cartão: amarelo, vermelho, sem-amarelo, sem-vermelho ou nenhum.",
            _SECTION,
        ),
    ] = None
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


def _figures(names: Names, changes: Changes) -> Iterator[tuple[Side, TeamFigure, int]]:
    if changes.score is not None:
        goals = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[xX×:,-]|a)\s*([0-9]{1,3})\s*", changes.score)
        if not goals:
            raise InputError(f"--placar: não entendi {quoted(changes.score)}. Escreva como 2x1.")
        yield Side.HOME, TeamFigure.SCORE, int(goals[1])
        yield Side.AWAY, TeamFigure.SCORE, int(goals[2])
    if changes.pressure is not None:
        word = values.look_up(changes.pressure, VALUES["pressure"])
        everyone = {"both": list(Side), "none": []}.get(word or "")
        pressing = [names.side(changes.pressure)] if everyone is None else everyone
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
            yield names.side(team), figure, values.integer(number, where, low, high)


def _ball(names: Names, changes: Changes) -> Ball | None:
    if changes.ball is None and changes.sector is None:
        return None
    side = names.game.ball.side if changes.ball is None else names.side(changes.ball)
    return Ball(side, values.sector(changes.sector or names.game.ball.seen_by(side), "--setor"))


def order(names: Names, changes: Changes) -> AdjustOrder:
    pcs = [values.assignment(text, "--pc", "Paulo=3") for text in changes.pc or ()]
    places = [values.assignment(text, "--lugar", "Paulo=mc") for text in changes.place or ()]
    cards = [values.assignment(text, "--cartao", "Paulo=amarelo") for text in changes.card or ()]
    return AdjustOrder(
        tuple(_figures(names, changes)),
        tuple((*names.anyone(name), values.integer(pc, "--pc")) for name, pc in pcs),
        tuple((*names.anyone(name), values.sector(at, "--lugar")) for name, at in places),
        _ball(names, changes),
        None if changes.next is None else Action(values.choice(changes.next, "next", "--proximo")),
        tuple(
            (*names.anyone(name), CardChange(values.choice(card, "card change", "--cartao")))
            for name, card in cards
        ),
    )
