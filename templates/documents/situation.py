"""Where the game stands: the ball, what there is to spend, and who posts next."""

from itertools import groupby

from ...reading import words
from ...reading.words import label
from ...rules import fatigue, shootout, special
from ...rules.field import SECTORS, Ball, Sector, Side
from ...rules.orders import SpecialMove
from ...rules.state import Action, Game, TeamState
from .frame import Document, mention, shootout_score

SITUATION_KEYS = (
    "ball",
    "next",
    "turn",
    "field",
    "special_offers",
    "positions",
    "options",
    "calls",
    "lost_special_points",
    "pending",
)


def _field(game: Game) -> Document:
    place = game.ball.seen_by(Side.HOME)
    return {
        "left": game.home.name,
        "right": game.away.name,
        "rightwards": game.ball.side is Side.HOME,
        "sectors": [
            {"name": sector.removesuffix("-adv").upper(), "ball": sector is place}
            for sector in SECTORS
        ],
    }


def _turn(game: Game) -> Document:
    attack = game.team(game.ball.side)
    return {
        "attack": attack.name,
        "defense": game.team(game.ball.side.other).name,
        "shot": game.chance.kind if game.chance else None,
        "shooters": [label(attack, index) for index in game.shooters],
    }


def _purse(game: Game, side: Side) -> Document:
    from .calls import menu

    team = game.team(side)
    affordable = special.affordable(team.special_points)

    def offer(move: SpecialMove) -> str:
        if move not in special.STEPS:
            return words.SPECIAL_MOVES[move]
        who = "a bola ou alguém" if special.moves_the_ball(game, side, move) else "alguém"
        return words.SPECIAL_MOVES[move].replace(" ", f" {who} ", 1)

    return {
        "team": team.name,
        "points": team.special_points,
        "menu": menu(game, side),
        "offers": [
            {"cost": cost, "moves": list(map(offer, moves))}
            for cost, moves in groupby(affordable, key=special.COST.__getitem__)
        ],
    }


def _positions(game: Game, side: Side) -> Document:
    team = game.team(side)
    stands: dict[Sector, list[Document]] = {sector: [] for sector in SECTORS}
    for index in team.on_pitch:
        player = team.players[index]
        legs = {"label": label(team, index), "pc": player.pc, "penalty": fatigue.PENALTY[player.pc]}
        stands[player.sector].append(legs)
    ball = (
        Ball(game.ball.side, Sector.GA_ADV) if game.owed is Action.CROSS else game.ball
    ).seen_by(side)
    return {
        "team": team.name,
        "sectors": [
            {"sector": sector, "ball": sector is ball, "players": players}
            for sector, players in stands.items()
            if players or sector is ball
        ],
    }


def _options(game: Game, side: Side) -> Document:
    # An action on two sheets seldom needs that module, and does not wait for it.
    from .calls import options

    return options(game, side)


def _effects(team: TeamState) -> list[str]:
    pending = (
        (team.defense_penalty, "na próxima defesa"),
        (team.bonus, "na próxima jogada"),
        (team.shot_force, "na força do próximo chute, a favor ou contra"),
        (team.play_force, "na força da próxima jogada"),
        (-team.pressure, "no CE do adversário, pela pressão"),
    )
    return [f"{words.signed(value)} {text}" for value, text in pending if value]


def in_hand(game: Game) -> Document:
    """The part of the situation that a narrator is reminded of."""
    teams = (game.home, game.away)
    return {
        "next": None if game.finished else game.owed,
        "special_offers": [
            _purse(game, side)
            for side in Side
            if special.affordable(game.team(side).special_points)
        ],
        "pending": [
            {"team": team.name, "effects": effects} for team in teams if (effects := _effects(team))
        ],
    }


def situation(game: Game, lost_points: dict[Side, int] | None = None) -> Document:
    names_a_party = game.tracked and not game.finished and game.owed in (Action.PLAY, Action.CROSS)
    ball: Document = {"team": game.team(game.ball.side).name, "sector": game.ball.sector}
    return {
        "ball": None if game.owed is Action.TOSS else ball,
        **in_hand(game),
        "turn": None if game.finished or game.owed is Action.END else _turn(game),
        "field": _field(game),
        "positions": [_positions(game, side) for side in Side if names_a_party],
        "options": [_options(game, side) for side in Side if names_a_party],
        # The teller fills them in: they take more than the game to know.
        "calls": [],
        "lost_special_points": [
            {"team": game.team(side).name, "points": points}
            for side, points in (lost_points or {}).items()
        ],
    }


def kick_by_kick(game: Game) -> Document:
    winner = shootout.winner(game)
    return {
        "shootout": shootout_score(game),
        "kicks": [
            {**mention(game, kick.side, kick.player), "side": kick.side, "scored": kick.scored}
            for kick in game.kicks or ()
        ],
        "shootout_winner": game.team(winner).name if winner else None,
    }
