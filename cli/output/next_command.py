"""The command that comes next, ready to run."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from narrador.cli.options.post import OutputOptions
from narrador.cli.options.teams import TeamOptions
from narrador.cli.parsing.aliases import VALUES
from narrador.reading.names import Squad
from narrador.reading.text import fold
from narrador.rules import movement, special
from narrador.rules.engine import Step
from narrador.rules.field import Sector, Side
from narrador.rules.orders import CrossOrder, Order, PlayOrder, ShotOrder
from narrador.rules.state import Action, Game, ShotKind

Suggestion = tuple[str, list[str]]
_SUGGESTED_PARTY = 2


def _quote(word: str) -> str:
    if re.fullmatch(r"[\w./:=,+-]+", word) and not re.match(r"-\d+:", word):
        return word
    # Double quotes are the only ones that cmd, PowerShell and bash all understand.
    return f'"{word}"' if os.name == "nt" or not set(word) & set('$`\\"!') else shlex.quote(word)


def _line(words: Sequence[str]) -> str:
    return " ".join(["narrador", *map(_quote, words)])


def _typed_name(game: Game, side: Side, index: int) -> str:
    squad, sheet = Squad(game.team(side)), game.player(side, index).sheet
    for spelling in (sheet.name, str(sheet.number), fold(sheet.name)):
        if re.fullmatch(r"\w[\w .'-]*", spelling) and squad.candidates(spelling) == [index]:
            return spelling
    return sheet.name


def _party(game: Game, side: Side, preferred: Sequence[int]) -> str:
    """Those of the last play who can get to the box, or else the nearest who can."""
    team = game.team(side)
    box = Sector.GA_ADV if side is game.ball.side else Sector.GA
    outfield = [i for i in team.on_pitch if not team.players[i].is_keeper] or list(team.on_pitch)
    able = [i for i in outfield if not game.tracked or movement.may_reach(team.players[i], box)]
    nearest = sorted(able, key=lambda index: team.players[index].sector.distance(box))
    party = [i for i in preferred if i in able] or nearest[:_SUGGESTED_PARTY] or outfield[:1]
    return ",".join(_typed_name(game, side, index) for index in party)


def _owed_action(game: Game, order: Order | None) -> Suggestion | None:
    side = game.ball.side
    if game.owed is Action.CROSS:
        attack: Sequence[int] = (order.shooter,) if isinstance(order, ShotOrder) else ()
        defense: Sequence[int] = ()
        if isinstance(order, PlayOrder | CrossOrder):
            attack, defense = order.attack.players, order.defense.players
        words = [_party(game, side, attack), "--contra", _party(game, side.other, defense)]
        return "Cruzamento (troque os nomes, se os técnicos escolherem outros)", [
            "cruzamento",
            *words,
        ]
    if game.owed not in (Action.SHOT, Action.PENALTY):
        return None
    playing = game.team(side).on_pitch
    ablest = max(playing, key=lambda index: game.player(side, index).sheet.ha)
    shooter = game.shooters[0] if game.shooters else ablest
    words = ["chute", _typed_name(game, side, shooter)]
    rivals = game.team(side.other)
    if rivals.keeper is None:
        words += ["--goleiro", _typed_name(game, side.other, rivals.on_pitch[0])]
    return "Finalização", words


def _carried_over(game: Game) -> list[str]:
    """What a match would remember, as options."""
    words = []
    if game.owed is Action.SHOT:
        is_kick = game.chance is None or game.chance.kind is ShotKind.KICK
        words += ["--setor", game.ball.sector] if is_kick else ["--cabecada"]
    elif game.owed is Action.PENALTY:
        words += ["--penalti"]
    elif penalty := game.team(game.ball.side.other).defense_penalty:
        words += ["--bonus-adversario", f"{penalty}:duplo 1"]
    roles = {game.ball.side: "time", game.ball.side.other: "adversario"}
    for side, role in roles.items():
        for index, player in enumerate(game.team(side).players):
            if player.pc != player.sheet.pc:
                words += ["--pc", f"{role}:{_typed_name(game, side, index)}={player.pc}"]
    pressing = [role for side, role in roles.items() if game.team(side).pressure]
    return words + (["--pressao", "ambos" if pressing[1:] else pressing[0]] if pressing else [])


def from_sheets(step: Step, teams: TeamOptions, output: OutputOptions) -> list[tuple[str, str]]:
    sequel = _owed_action(step.after, step.order)
    if sequel is None:
        return []
    sheets = [teams.team, teams.opponent][:: 1 if step.after.ball.side is Side.HOME else -1]
    kept = {
        "-t": sheets[0],
        "-o": sheets[1],
        "--regras": teams.rules,
        "--forum": output.forum,
        "--modelos": output.templates,
    }
    options = [word for name, value in kept.items() if value for word in (name, value)]
    copy = ["--copiar"] if output.copy else []
    return [(sequel[0], _line([*sequel[1], *options, *_carried_over(step.after), *copy]))]


def _in_match(game: Game, order: Order | None, awaits_phrases: bool) -> list[Suggestion]:
    suggestions: list[Suggestion] = []
    if awaits_phrases:
        suggestions.append(
            ("Frase de cada técnico, antes do primeiro dado", ["partida", "frase", "A FRASE"])
        )
    for side in Side:
        team = game.team(side)
        if moves := special.affordable(team.special_points):
            choices = ", ".join(VALUES["special move"][move][0] for move in moves)
            words = ["gastar", VALUES["side"][side][0], "MOVIMENTO"]
            suggestions.append((f"{team.name} tem {team.special_points} ME ({choices})", words))
    if game.owed is Action.TOSS:
        return [*suggestions, ("Sorteio", ["partida", "sorteio"])]
    attack, defense = game.team(game.ball.side).name, game.team(game.ball.side.other).name
    play = f"Ataque de {attack} contra {defense}", ["ataque", "JOGADORES", "--contra", "JOGADORES"]
    suggestions.append(_owed_action(game, order) or play)
    if game.time_up:
        suggestions.append(
            ("Tempo esgotado", ["partida", "intervalo" if game.half == 1 else "fim"])
        )
    return suggestions


def in_match(
    game: Game, order: Order | None, path: Path | None, *, awaits_phrases: bool
) -> list[tuple[str, str]]:
    where = ["--partida", str(path)] if path else []
    suggestions = [] if game.finished else _in_match(game, order, awaits_phrases)
    return [(purpose, _line([*words, *where])) for purpose, words in suggestions]
