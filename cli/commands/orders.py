"""The orders between two actions, and the narrator's adjustments."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from ...match.entries import Telling
from ...reading import values
from ...reading.errors import InputError, quoted
from ...reading.names import Names, read_runs
from ...reading.values import VALUES
from ...rules import special
from ...rules.discipline import offending_side
from ...rules.field import Ball, Side
from ...rules.orders import (
    AdjustOrder,
    Card,
    CardChange,
    FoulOrder,
    MoveOrder,
    Order,
    SpecialMove,
    SpendOrder,
    SubOrder,
    TeamFigure,
)
from ...rules.referee import Breach, Reason, Referee
from ...rules.state import Action
from ...service.press import Outcome
from .league import Many
from .options import (
    AmendableOptions,
    OrderOptions,
    PostOptions,
    SideArgument,
    argument,
    flag,
    option,
)


def spend(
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
        option(
            "player/jogador/jogadora",
            "NOME",
            "Quem avança ou recua. Sem isto, é a bola.",
            offer="player",
        ),
    ] = None,
    in_play: Annotated[
        bool, flag("in-play/na-jogada", "A força vale na próxima jogada, e não no próximo chute.")
    ] = False,
) -> Outcome:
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

    return options.play(post, order)


def move(
    side: SideArgument,
    words: Annotated[
        list[str],
        argument("JOGADOR SETOR", "Quem se move e para onde, como o time dele vê.", "player"),
    ],
    options: AmendableOptions,
    post: PostOptions,
) -> Outcome:
    """Desloca um jogador sem a bola, ou vários em um só post, e cobra o PC.

    Cada setor vale para os nomes que vêm antes dele. Para passar ao outro time, escreva casa ou
    fora.

    Exemplos:
      narrador mover casa Quinho int-adv
      narrador mover casa Paulo Jorge mc-adv fora Rui int
    """

    def orders(names: Names) -> list[Order]:
        return [
            MoveOrder(team, player, sector)
            for team, rest in names.by_side([side, *words])
            for player, sector in read_runs(names.squads[team], rest)
        ]

    return options.play(post, orders)


def sub(
    side: SideArgument,
    words: Annotated[list[str], argument("SAI ENTRA", "Quem sai e quem entra.", "player")],
    options: AmendableOptions,
    post: PostOptions,
) -> Outcome:
    """Faz uma substituição, ou várias em um só post.

    Os nomes vão aos pares: quem sai, quem entra. Para passar ao outro time, escreva casa ou fora.

    Exemplos:
      narrador substituir casa Jorge Fabinho
      narrador substituir fora 7 14 8 15
    """

    def orders(names: Names) -> list[Order]:
        found: list[Order] = []
        for team, rest in names.by_side([side, *words]):
            players = names.squads[team].find_all(rest)
            if len(players) % 2:
                raise InputError(
                    "Cada substituição leva dois nomes, quem sai e quem entra, e eu li "
                    f"{len(players)}. Separe-os com vírgula."
                )
            found += (
                SubOrder(team, *pair) for pair in zip(players[::2], players[1::2], strict=True)
            )
        return found

    return options.play(post, orders)


def foul(
    options: AmendableOptions,
    post: PostOptions,
    words: Annotated[
        list[str] | None,
        argument("JOGADOR", "Quem fez a falta. O padrão é o principal da defesa.", "anyone"),
    ] = None,
    card: Annotated[
        str | None, option("card/cartao", "COR", "amarelo ou vermelho.", offer="card")
    ] = None,
) -> Outcome:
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

    return options.play(post, order)


_ANY = values.MAX_FIGURE
_SECTION = "O que mudar"


class Changes(NamedTuple):
    score: Annotated[
        str | None, option("score/placar", "2x1", "O placar, a casa primeiro.", _SECTION)
    ] = None
    ball: Annotated[
        str | None, option("ball/bola", "TIME", "Quem tem a bola.", _SECTION, "side")
    ] = None
    sector: Annotated[
        str | None,
        option("sector/setor", "SETOR", "Onde ela está, vista por quem a tem.", _SECTION, "sector"),
    ] = None
    next: Annotated[
        str | None,
        option(
            "next/proximo",
            "LANCE",
            "O que vem agora: jogada, chute, cruzamento ou penalti. Reabre um jogo encerrado.",
            _SECTION,
            "next",
        ),
    ] = None
    pc: Annotated[Many, option("pc", "NOME=N", "O PC de um jogador.", _SECTION)] = None
    place: Annotated[
        Many, option("place/lugar", "NOME=SETOR", "O setor de um jogador.", _SECTION)
    ] = None
    card: Annotated[
        Many,
        option(
            "card/cartao",
            "NOME=CARTÃO",
            "Dá ou tira um cartão: amarelo, vermelho, sem-amarelo, sem-vermelho ou nenhum.",
            _SECTION,
        ),
    ] = None
    pressure: Annotated[
        str | None,
        option(
            "pressure/pressao", "QUEM", "Quem pressiona: casa, fora, ambos ou ninguem.", _SECTION
        ),
    ] = None
    special_points: Annotated[
        Many, option("special-points/me", "TIME=N", "ME para gastar.", _SECTION)
    ] = None
    bonus: Annotated[
        Many, option("pending-bonus/bonus-pendente", "TIME=N", "Bônus na próxima jogada.", _SECTION)
    ] = None
    defense_penalty: Annotated[
        Many,
        option(
            "pending-penalty/penalidade-pendente",
            "TIME=N",
            "Penalidade na próxima defesa: -4 ou 0.",
            _SECTION,
        ),
    ] = None
    shot_force: Annotated[
        Many,
        option(
            "pending-force/forca-pendente",
            "TIME=N",
            "Força a mais ou a menos no próximo chute.",
            _SECTION,
        ),
    ] = None
    play_force: Annotated[
        Many,
        option(
            "pending-play-force/forca-jogada-pendente",
            "TIME=N",
            "O mesmo, na próxima jogada.",
            _SECTION,
        ),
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


def _adjustment(names: Names, changes: Changes) -> AdjustOrder:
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


def adjust(
    reason: Annotated[
        str, option("reason/motivo", "TEXTO", "O motivo do ajuste, que sai no post.")
    ],
    changes: Changes,
    options: OrderOptions,
    post: PostOptions,
) -> Outcome:
    """Corrige a partida à mão, com o motivo à vista de todos.

    As opções com = podem se repetir. Mudar a bola cancela o chute ou o cruzamento pendente, a
    menos que --proximo diga outra coisa.

    Exemplos:
      narrador ajustar --cartao Rui=amarelo --motivo "Reclamação"
      narrador ajustar --pc Paulo=7 --bola casa --setor mc --motivo "Errei ao copiar a ordem"
    """
    why = values.label(reason, "--motivo")
    if not why:
        raise InputError("--motivo veio vazio. Diga aos técnicos por que a partida mudou.")
    if all(change is None for change in changes):
        raise InputError("Diga o que ajustar. Veja as opções com: narrador ajustar --ajuda")
    return options.play(post, lambda names: _adjustment(names, changes), None, Telling(reason=why))
