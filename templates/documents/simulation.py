"""What many simulated matches add up to, with margins of error at 95%."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from ...match.simulation import Totals
from ...reading import words
from ...rules.field import SIDES, Side
from ...rules.state import Game
from .frame import Document, frame, mention

_Z = 1.96
SCORES_SHOWN, SCORERS_SHOWN = 10, 8


def _decimal(number: float, places: int, sign: str = "") -> str:
    return f"{number:{sign}.{places}f}".replace(".", ",")


def _worded(name: str, value: float, margin: float, *, is_share: bool, sign: str = "") -> Document:
    if is_share:
        text = f"{_decimal(100 * value, 1, sign)}% ± {_decimal(100 * margin, 1)}"
    else:
        text = f"{_decimal(value, 2, sign)} ± {_decimal(margin, 2)}"
    return {"name": name, "value": value, "margin": margin, "text": text}


def _share(name: str, count: int, matches: int) -> Document:
    """Agresti and Coull's margin, which is not zero when a team wins every match."""
    size = matches + _Z**2
    centre = (count + _Z**2 / 2) / size
    return _worded(name, count / matches, _Z * sqrt(centre * (1 - centre) / size), is_share=True)


def _goals(scores: Counter[tuple[int, int]]) -> Document:
    matches = scores.total()
    goals, squares = (
        sum(sum(score) ** n * count for score, count in scores.items()) for n in (1, 2)
    )
    # One match tells nothing of the spread, so its variance is taken to be its mean.
    variance = (squares - goals**2 / matches) / (matches - 1) if matches > 1 else max(1, goals)
    return _worded("Gols por jogo", goals / matches, _Z * sqrt(variance / matches), is_share=False)


def _legs(game: Game, side: Side, totals: Totals) -> Document:
    legs, matches = totals.legs, totals.scores.total()
    pc = legs[side, "pc"] / legs[side, "players"]
    tired, changes = legs[side, "tired"] / matches, legs[side, "substitutions"] / matches
    return {
        "team": game.team(side).name,
        "pc": pc,
        "tired": tired,
        "substitutions": changes,
        "text": f"{_decimal(pc, 1)} PC por atleta, {_decimal(tired, 1)} com penalidade e "
        f"{_decimal(changes, 1)} trocas",
    }


def _figures(game: Game, totals: Totals) -> Document:
    matches = totals.scores.total()
    outcomes = Counter[int]()
    for (home, away), count in totals.scores.items():
        outcomes[(home > away) - (home < away)] += count
    scores = sorted(totals.scores.items(), key=lambda item: (-item[1], item[0]))
    scorers = sorted(totals.scorers.items(), key=lambda item: (-item[1], item[0]))
    goals = _goals(totals.scores)
    return {
        "home_wins": outcomes[1],
        "draws": outcomes[0],
        "away_wins": outcomes[-1],
        "goals_per_match": goals["value"],
        "estimates": [
            _share(f"{game.home.name} (casa) vence", outcomes[1], matches),
            _share("Empate", outcomes[0], matches),
            _share(f"{game.away.name} (fora) vence", outcomes[-1], matches),
            goals,
        ],
        "scores": [
            {
                "home": home,
                "away": away,
                "count": count,
                "percent": f"{_decimal(100 * count / matches, 1)}%",
                "bar": count / scores[0][1],
            }
            for (home, away), count in scores[:SCORES_SHOWN]
        ],
        "scorers": [
            {**mention(game, *who), "goals": count, "per_match": _decimal(count / matches, 2)}
            for who, count in scorers[:SCORERS_SHOWN]
        ],
        "tiredness": [_legs(game, side, totals) for side in SIDES],
        "house_rules": frame("", "", game)["house_rules"],
    }


def _difference(first: Document, second: Document) -> Document:
    """The two runs are taken as independent, which can only widen the margin."""
    change, margin = (
        second["value"] - first["value"],
        sqrt(first["margin"] ** 2 + second["margin"] ** 2),
    )
    worded = _worded(first["name"], change, margin, is_share="%" in first["text"], sign="+")
    return {**worded, "is_clear": abs(change) > margin}


def document(runs: Sequence[tuple[Game, Totals]], seed: int) -> Document:
    """A second run is the same teams under other house rules."""
    game, totals = runs[0]
    first, *others = (_figures(*run) for run in runs)
    matches = totals.scores.total()
    summary = f"{game.home.name} x {game.away.name}, {words.counted(matches, 'jogo')}"
    return {
        **frame("simulate", f"simulação: {summary}"),
        **first,
        "home": game.home.name,
        "away": game.away.name,
        "matches": matches,
        "seed": seed,
        "compared": others[0] if others else None,
        "differences": [
            _difference(*pair)
            for other in others
            for pair in zip(first["estimates"], other["estimates"], strict=True)
        ],
    }
