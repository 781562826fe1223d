"""The arithmetic of a roll, term by term."""

from collections.abc import Iterable

from narrador.reading.words import label
from narrador.rules.dice import RollOff
from narrador.rules.field import Side
from narrador.rules.state import Game, TeamState
from narrador.rules.terms import Force, Term, TermKind, add_up, nonzero
from narrador.rules.verdict import Lineup, Throw
from narrador.templates.documents.frame import Document
from narrador.templates.documents.players import mention

_LABELS = {
    TermKind.PRINCIPAL: "{player}, principal",
    TermKind.SUPPORT: "{player}, HA {stat} pela metade",
    TermKind.FATIGUE: "cansaço de {player}, com {stat} PC",
    TermKind.NERVES: "CE {stat} do time",
    TermKind.DOUBLE_ONE: "duplo 1 anterior",
    TermKind.SPECIAL: "movimento especial",
    TermKind.SECTOR: "setor",
}


def terms(team: TeamState, parts: Iterable[Term]) -> list[Document]:
    return [{"kind": t.kind, "value": t.value, "label": _label(team, t)} for t in parts]


def _label(team: TeamState, term: Term) -> str:
    if term.kind is TermKind.BONUS:
        return term.label or f"{'bônus' if term.value > 0 else 'penalidade'} do narrador"
    player = "" if term.player is None else label(team, term.player)
    return _LABELS[term.kind].format(player=player, stat=term.stat)


def _force(team: TeamState, rolled: Force) -> Document:
    return {
        "force": rolled.value,
        "force_die": rolled.die,
        "force_modifiers": terms(team, rolled.modifiers),
        "raw_force": rolled.raw,
    }


def before_dice(game: Game, lineup: Lineup) -> Document:
    team = game.team(lineup.side)
    principal, *supporters = (label(team, index) for index in lineup.players)
    return {
        "team": team.name,
        "players": [team.players[index].sheet.name for index in lineup.players],
        "principal": principal,
        "feminine": team.players[lineup.players[0]].sheet.feminine,
        "supporters": supporters,
        "base": add_up(lineup.base),
        "base_terms": terms(team, lineup.base),
        "modifiers": terms(team, lineup.modifiers),
        "force_die": None,
        "force_modifiers": terms(team, lineup.force_modifiers),
    }


def throw(game: Game, thrown: Throw) -> Document:
    return {
        **before_dice(game, thrown.lineup),
        **_force(game.team(thrown.lineup.side), thrown.force),
        "dice": list(thrown.dice),
        "double": thrown.double,
        "total": thrown.total,
        "special_points": thrown.special_points,
        "next_defense_penalty": thrown.next_defense_penalty,
    }


def player_force(game: Game, side: Side, index: int, rolled: Force, reading: str) -> Document:
    return {**mention(game, side, index), **_force(game.team(side), rolled), "reading": reading}


def roll_off(game: Game, first: Side, rolled: RollOff) -> Document:
    teams = (game.team(first), game.team(first.other))
    nerves = [nonzero(Term(TermKind.NERVES, value, stat=value)) for value in rolled.modifiers]
    rounds: list[list[Document]] = [
        [
            {"team": team.name, "die": die, "modifiers": terms(team, modifiers), "total": total}
            for team, die, modifiers, total in zip(
                teams, faces, nerves, rolled.totals(faces), strict=True
            )
        ]
        for faces in rolled.rounds
    ]
    return {"rounds": rounds, "winner": teams[0 if rolled.first_wins else 1].name}
