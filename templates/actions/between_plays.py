"""What happens between two actions: ME spent, runs, substitutions, fouls and standing orders."""

from ...match.entries import Event, Telling
from ...match.proof import vocabulary
from ...match.proof.vocabulary import SIDES, Shirts, meaning
from ...reading.values import VALUES
from ...reading.words import MOVE_WORDS, SPECIAL_MOVES, from_sector, label, listing, to_sector
from ...rules import emotion, special
from ...rules import orders as o
from ...rules.bench import MAX_SUBSTITUTIONS
from ...rules.discipline import FoulResult, offending_side
from ...rules.engine import Step
from ...rules.field import Sector, Side
from ...rules.orders import SpecialMove
from ...rules.state import Game
from ..documents.frame import Document, frame, mention
from ..documents.squads import profile, standing_orders
from .command_lines import (
    options,
    side_word,
    typed_name,
    typed_names,
    value_word,
)
from .kind import Kind, step_frame

_IN_PLAY = "na jogada"
_CARDS = {o.Card.YELLOW: "amarelo", o.Card.RED: "vermelho"}


def _named(game: Game, side: Side, player: int | None) -> str:
    return SIDES[side] + ("" if player is None else f" {Shirts(game.team(side))[player]}")


def _team(word: str, game: Game) -> tuple[Side, Shirts]:
    side = meaning(SIDES, word)
    return side, Shirts(game.team(side))


def purchase(move: SpecialMove, order: o.SpendOrder, game: Game) -> str:
    if move in special.STEPS:
        who = "a bola" if order.player is None else label(game.team(order.side), order.player)
        return f"{'avançar' if move is SpecialMove.FORWARD else 'recuar'} {who} um setor"
    if move in special.FORCE:
        when = "da próxima jogada" if order.force_in_play else "do próximo chute"
        return f"{SPECIAL_MOVES[move]} {when}"
    return SPECIAL_MOVES[move]


class Spend(Kind[o.SpendOrder]):
    order, verb = o.SpendOrder, "especial"

    def document(self, order: o.SpendOrder, step: Step, event: Event) -> Document:
        before, after = step.before.team(order.side), step.after.team(order.side)
        moves: list[Document] = [
            {"move": move, "cost": special.COST[move], "text": purchase(move, order, step.before)}
            for move in order.moves
        ]
        cost = sum(move["cost"] for move in moves)
        summary = f"{after.name} gasta {cost} ME: {listing(move['text'] for move in moves)}"
        return {
            **step_frame("spend", summary, step),
            "team": after.name,
            "moves": moves,
            "cost": cost,
            "points_before": before.special_points,
            "points_after": after.special_points,
        }

    def command(self, order: o.SpendOrder, game: Game, telling: Telling) -> list[str]:
        moves = (value_word("special move", move) for move in order.moves)
        moved = order.player is not None and typed_name(game, order.side, order.player)
        more = options(("--jogador", moved), ("--na-jogada", order.force_in_play))
        return ["gastar", side_word(order.side), *moves, *more]

    def clauses(self, order: o.SpendOrder, game: Game, telling: Telling) -> list[str]:
        moves = [MOVE_WORDS[move] for move in order.moves]
        return [_named(game, order.side, order.player), *moves, *[_IN_PLAY] * order.force_in_play]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.SpendOrder:
        side, shirts = _team(words[0], game)
        moves = tuple(meaning(MOVE_WORDS, word) for word in rest if word != _IN_PLAY)
        return o.SpendOrder(
            side, moves, shirts.player(words[1]) if words[1:] else None, _IN_PLAY in rest
        )


class Move(Kind[o.MoveOrder]):
    order, verb = o.MoveOrder, "desloca"

    def document(self, order: o.MoveOrder, step: Step, event: Event) -> Document:
        player = mention(step.after, order.side, order.player)
        origin = step.before.player(order.side, order.player).sector
        run = f"{from_sector(origin)} {to_sector(order.sector)}"
        summary = f"{player['label']} ({player['team']}) vai {run}"
        return {
            **step_frame("move", summary, step),
            **player,
            "origin": origin,
            "sector": order.sector,
        }

    def command(self, order: o.MoveOrder, game: Game, telling: Telling) -> list[str]:
        return [
            "mover",
            side_word(order.side),
            typed_name(game, order.side, order.player),
            order.sector,
        ]

    def clauses(self, order: o.MoveOrder, game: Game, telling: Telling) -> list[str]:
        return [f"{_named(game, order.side, order.player)} {order.sector}"]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.MoveOrder:
        side, shirts = _team(words[0], game)
        return o.MoveOrder(side, shirts.player(words[1]), Sector(words[2]))


class Sub(Kind[o.SubOrder]):
    order, verb = o.SubOrder, "troca"

    def document(self, order: o.SubOrder, step: Step, event: Event) -> Document:
        team = step.after.team(order.side)
        leaving, entering = profile(team, order.leaving), profile(team, order.entering)
        summary = f"{team.name}: sai {leaving['label']}, entra {entering['label']}"
        return {
            **step_frame("sub", summary, step),
            "team": team.name,
            "leaving": leaving,
            "entering": entering,
            "ce": emotion.team_ce(step.after, order.side),
            "substitutions": team.tally.substitutions,
            "max_substitutions": MAX_SUBSTITUTIONS,
            "variant": order.entering,
        }

    def command(self, order: o.SubOrder, game: Game, telling: Telling) -> list[str]:
        return ["substituir", side_word(order.side), typed_names(game, order.side, order[1:])]

    def clauses(self, order: o.SubOrder, game: Game, telling: Telling) -> list[str]:
        shirts = Shirts(game.team(order.side))
        return [f"{SIDES[order.side]} sai {shirts[order.leaving]} entra {shirts[order.entering]}"]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.SubOrder:
        side, shirts = _team(words[0], game)
        return o.SubOrder(side, shirts.player(words[2]), shirts.player(words[4]))


class Foul(Kind[o.FoulOrder]):
    order, verb = o.FoulOrder, "falta"

    def document(self, order: o.FoulOrder, step: Step, event: Event) -> Document:
        result = step.result
        assert isinstance(result, FoulResult)
        player = mention(step.after, result.side, result.player)
        card = f", cartão {VALUES['card'][result.card][0]}" if result.card else ""
        return {
            **step_frame("foul", f"falta de {player['label']} ({player['team']}){card}", step),
            **player,
            "card": result.card,
            "card_only": result.card_only,
            "sent_off": result.sent_off,
            "players_left": len(step.after.team(result.side).on_pitch),
            "ce": emotion.team_ce(step.after, result.side),
        }

    def command(self, order: o.FoulOrder, game: Game, telling: Telling) -> list[str]:
        name = (
            [] if order.player is None else [typed_name(game, offending_side(game), order.player)]
        )
        return [
            "falta",
            *name,
            *options(("--cartao", order.card and value_word("card", order.card))),
        ]

    def clauses(self, order: o.FoulOrder, game: Game, telling: Telling) -> list[str]:
        who = "" if order.player is None else _named(game, offending_side(game), order.player)
        return [who, *([_CARDS[order.card]] if order.card else [])]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.FoulOrder:
        player = _team(words[0], game)[1].player(words[1]) if words else None
        return o.FoulOrder(player, meaning(_CARDS, rest[0]) if rest else None)


def plan_of(game: Game, side: Side) -> Document:
    team = game.team(side)
    orders = standing_orders(team)
    summary = f"instruções de {team.name}: {'; '.join(orders['lines']) or 'nenhuma'}"
    return {**frame("plan", summary, game), "team": team.name, "standing_orders": orders}


class Plan(Kind[o.PlanOrder]):
    order, verb = o.PlanOrder, "instruções"

    def document(self, order: o.PlanOrder, step: Step, event: Event) -> Document:
        return plan_of(step.after, order.side)

    def command(self, order: o.PlanOrder, game: Game, telling: Telling) -> list[str]:
        lines = standing_orders(game.team(order.side)._replace(plan=order.plan))["lines"]
        return ["partida", "instrucoes", side_word(order.side), *lines, "--limpar"]

    def clauses(self, order: o.PlanOrder, game: Game, telling: Telling) -> list[str]:
        return [
            SIDES[order.side],
            *vocabulary.plan_clauses(order.plan, Shirts(game.team(order.side))),
        ]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.PlanOrder:
        side, shirts = _team(words[0], game)
        return o.PlanOrder(side, vocabulary.read_plan(rest, shirts))


KINDS = Spend(), Move(), Sub(), Foul(), Plan()
