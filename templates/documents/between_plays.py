"""What happens between two actions: ME spent, runs, substitutions and fouls."""

from narrador.reading import words
from narrador.reading.spellings import VALUES
from narrador.reading.words import label
from narrador.rules import emotion, special
from narrador.rules.bench import MAX_SUBSTITUTIONS
from narrador.rules.discipline import FoulResult
from narrador.rules.engine import Step
from narrador.rules.field import Side
from narrador.rules.orders import MoveOrder, SpecialMove, SpendOrder, SubOrder
from narrador.rules.state import Game
from narrador.templates.documents.frame import Document, frame
from narrador.templates.documents.plans import standing_orders
from narrador.templates.documents.players import mention, profile
from narrador.templates.documents.steps import step_frame


def purchase(move: SpecialMove, order: SpendOrder, game: Game) -> str:
    if move in special.STEPS:
        who = "a bola" if order.player is None else label(game.team(order.side), order.player)
        return f"{'avançar' if move is SpecialMove.FORWARD else 'recuar'} {who} um setor"
    if move in special.FORCE:
        when = "da próxima jogada" if order.force_in_play else "do próximo chute"
        return f"{words.SPECIAL_MOVES[move]} {when}"
    return words.SPECIAL_MOVES[move]


def spend(step: Step, order: SpendOrder) -> Document:
    before, after = step.before.team(order.side), step.after.team(order.side)
    moves: list[Document] = [
        {"move": move, "cost": special.COST[move], "text": purchase(move, order, step.before)}
        for move in order.moves
    ]
    cost = sum(move["cost"] for move in moves)
    summary = f"{after.name} gasta {cost} ME: {words.listing(move['text'] for move in moves)}"
    return {
        **step_frame("spend", summary, step),
        "team": after.name,
        "moves": moves,
        "cost": cost,
        "points_before": before.special_points,
        "points_after": after.special_points,
    }


def move(step: Step, order: MoveOrder) -> Document:
    player = mention(step.after, order.side, order.player)
    origin = step.before.player(order.side, order.player).sector
    run = f"{words.from_sector(origin)} {words.to_sector(order.sector)}"
    summary = f"{player['label']} ({player['team']}) vai {run}"
    return {**step_frame("move", summary, step), **player, "origin": origin, "sector": order.sector}


def sub(step: Step, order: SubOrder) -> Document:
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


def foul(step: Step, result: FoulResult) -> Document:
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


def plan_of(game: Game, side: Side) -> Document:
    team = game.team(side)
    orders = standing_orders(team)
    summary = f"instruções de {team.name}: {'; '.join(orders['lines']) or 'nenhuma'}"
    return {**frame("plan", summary, game), "team": team.name, "standing_orders": orders}
