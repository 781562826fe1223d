"""Odds."""

from fractions import Fraction

from ...reading import words
from ...reading.breaches import causes
from ...reading.words import label
from ...rules import odds
from ...rules.duel import Matchup
from ...rules.orders import ActionOrder, ShotOrder
from ...rules.referee import Referee
from ...rules.shot import Aim, ShotOutcome
from ...rules.state import Game
from . import sums
from .frame import Document, frame


def _percent(chance: Fraction) -> str:
    """Never rounds a small chance to nothing, or a large one to certainty."""
    text = f"{float(chance):.1%}".replace(".", ",")
    if 0 < chance < 1:
        return {"0,0%": "menos de 0,1%", "100,0%": "mais de 99,9%"}.get(text, text)
    return text


def _row(name: str, chance: Fraction) -> Document:
    return {
        "name": name,
        "fraction": str(chance),
        "percent": _percent(chance),
        "value": float(chance),
    }


def _matchup_sides(game: Game, matchup: Matchup) -> tuple[str, list[Document]]:
    attack: Document = {"role": "Ataque", **sums.before_dice(game, matchup.attack)}
    defense: Document = {"role": "Defesa", **sums.before_dice(game, matchup.defense)}
    where = words.in_sector(matchup.game.ball.sector)
    return f"{attack['principal']} contra {defense['principal']}, {where}", [attack, defense]


def _shot_sides(game: Game, aim: Aim) -> tuple[str, list[Document]]:
    attack, defense = game.team(aim.ball.side), game.team(aim.ball.side.other)
    faces = aim.chance.force_dice or (None, None)
    sides: list[Document] = [
        {
            "role": role,
            "team": team.name,
            "base_terms": [],
            "force_die": face,
            "force_modifiers": sums.terms(team, modifiers),
        }
        for role, team, face, modifiers in (
            ("Finalização", attack, faces[0], aim.modifiers),
            (
                words.inflect("Goleir(o/a)", defense.players[aim.keeper].sheet.feminine),
                defense,
                faces[1],
                aim.keeper_modifiers,
            ),
        )
    ]
    shooter = label(attack, aim.shooter)
    return f"{words.SHOTS[aim.chance.kind]} de {shooter}, {words.in_sector(aim.ball.sector)}", sides


def document(
    game: Game, order: ActionOrder, *, override: bool = False, all_sectors: bool = False
) -> Document:
    notes = Referee(override=override)
    found = odds.of(game, order, notes)
    setup = found.setup
    subject, sides = (
        _shot_sides(game, setup) if isinstance(setup, Aim) else _matchup_sides(game, setup)
    )
    ranked = sorted(found.outcomes.items(), key=lambda item: (-item[1], item[0]))
    degrees = sorted(found.steal_degrees.items())
    details = [_row(f"roubada de {degree}º grau", chance) for degree, chance in degrees]
    if found.goal is not None:
        details.append(_row("gol na finalização seguinte, sem gastar ME", found.goal))
    sectors = odds.by_sector(game, order) if all_sectors and isinstance(order, ShotOrder) else {}
    return {
        **frame("odds", f"chances: {subject}", game),
        "subject": subject,
        "outcomes": {str(outcome): str(chance) for outcome, chance in ranked},
        "steal_degrees": {str(degree): str(chance) for degree, chance in degrees},
        "goal": None if found.goal is None else str(found.goal),
        "sectors": {
            str(sector): {str(outcome): str(chance) for outcome, chance in other.outcomes.items()}
            for sector, other in sectors.items()
        },
        "chances": [_row(words.OUTCOMES[outcome], chance) for outcome, chance in ranked],
        "details": details,
        "sector_chances": [
            _row(words.SECTORS[sector], other.outcomes.get(ShotOutcome.GOAL, Fraction()))
            for sector, other in sectors.items()
        ],
        "sides": sides,
        "overridden": causes(notes.waived),
    }
