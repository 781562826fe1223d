"""An adjustment, as the clauses of a line."""

from collections.abc import Iterable, Iterator
from typing import Any

from narrador.match.proof.shirts import Shirts
from narrador.match.proof.vocabulary import ACTIONS, CARD_CHANGES, FIGURES, SIDES, meaning
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.orders import AdjustOrder
from narrador.rules.state import Game


def write(order: AdjustOrder, game: Game) -> Iterator[str]:
    def who(side: Side, player: int) -> str:
        return f"{SIDES[side]} {Shirts(game.team(side))[player]}"

    yield from (f"{FIGURES[figure]} {SIDES[side]} {value}" for side, figure, value in order.figures)
    yield from (f"pc {who(side, player)} {pc}" for side, player, pc in order.pcs)
    yield from (f"lugar {who(side, player)} {sector}" for side, player, sector in order.places)
    for side, player, change in order.cards:
        yield f"cartão {who(side, player)} {CARD_CHANGES[change]}"
    if order.ball:
        yield f"bola {SIDES[order.ball.side]} {order.ball.sector}"
    if order.owed:
        yield f"vez {ACTIONS[order.owed]}"


def read(clauses: Iterable[str], game: Game) -> AdjustOrder:
    def who(word: str, name: str) -> tuple[Side, int]:
        side = meaning(SIDES, word)
        return side, Shirts(game.team(side)).player(name)

    fields: dict[str, Any] = dict.fromkeys(("figures", "pcs", "places", "cards"), ())
    for clause in clauses:
        match clause.split():
            case ["pc", side, name, pc]:
                fields["pcs"] += ((*who(side, name), int(pc)),)
            case ["lugar", side, name, sector]:
                fields["places"] += ((*who(side, name), Sector(sector)),)
            case ["cartão", side, name, change]:
                fields["cards"] += ((*who(side, name), meaning(CARD_CHANGES, change)),)
            case ["bola", side, sector]:
                fields["ball"] = Ball(meaning(SIDES, side), Sector(sector))
            case ["vez", action]:
                fields["owed"] = meaning(ACTIONS, action)
            case [figure, side, value]:
                fields["figures"] += ((meaning(SIDES, side), meaning(FIGURES, figure), int(value)),)
            case _:
                raise ValueError(clause)
    return AdjustOrder(**fields)
