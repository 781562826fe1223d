"""The command that comes next, ready to run."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...reading.values import VALUES
from ...rules.choices import SHOTS, Choices, TeamChoices, choices
from ...rules.coach import tactics
from ...rules.field import Sector, Side
from ...rules.orders import CrossOrder, Order, PlayOrder, ShotOrder
from ...rules.special import STEPS
from ...rules.state import Action, Game, ShotKind
from ...templates.actions.command_lines import (
    keeper_words,
    line,
    options,
    typed_name,
    typed_names,
)
from .dialogue import OnSheets

if TYPE_CHECKING:
    from ...match.entries import Entry


Suggestion = tuple[str, list[str]]
_SUGGESTED_PARTY = 2
BLANKS = _PHRASE, _MOVE, _PLAYERS = "A FRASE", "MOVIMENTO", "JOGADORES"


def _party(game: Game, legal: TeamChoices, preferred: Sequence[int], but: int | None = None) -> str:
    """Those of the last play who can get to the box, or else the nearest who can."""
    team = game.team(legal.side)
    box = Sector.GA_ADV if legal.side is game.ball.side else Sector.GA
    able = [i for i in legal.players if not team.players[i].is_keeper] or list(legal.players)
    able = [index for index in able if index != but] or able
    nearest = sorted(able, key=lambda index: team.players[index].sector.distance(box))
    party = [i for i in preferred if i in able] or nearest[:_SUGGESTED_PARTY]
    named = able[:1] if legal.stranded else party
    return typed_names(game, legal.side, named)


def _owed_action(game: Game, legal: Choices, order: Order | None) -> Suggestion | None:
    side = legal.attack.side
    if legal.owed is Action.CROSS:
        attack: Sequence[int] = (order.shooter,) if isinstance(order, ShotOrder) else ()
        defense: Sequence[int] = ()
        if isinstance(order, PlayOrder | CrossOrder):
            attack, defense = order.attack.players, order.defense.players
        crosser = order.attack.players[0] if isinstance(order, PlayOrder) else None
        attackers, defenders = (
            _party(game, legal.attack, attack, but=crosser),
            _party(game, legal.defense, defense),
        )
        purpose = "Cruzamento (troque os nomes, se os técnicos escolherem outros)"
        return purpose, ["cruzamento", attackers, "--contra", defenders]
    if legal.owed not in SHOTS:
        return None
    words = ["chute", typed_name(game, side, tactics.shooter(game, legal.attack))]
    if not game.player(side.other, keeper := legal.defense.players[0]).is_keeper:
        words += keeper_words(game, keeper)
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
                words += ["--pc", f"{role}:{typed_name(game, side, index)}={player.pc}"]
    pressing = [role for side, role in roles.items() if game.team(side).pressure]
    return words + (["--pressao", "ambos" if pressing[1:] else pressing[0]] if pressing else [])


def from_sheets(done: OnSheets) -> list[tuple[str, str]]:
    if not (step := done.step) or not (
        sequel := _owed_action(step.after, choices(step.after), step.order)
    ):
        return []
    team, opponent = done.sheets[:: 1 if step.after.ball.side is Side.HOME else -1]
    kept = options(("-t", team), ("-o", opponent), *done.options.items())
    return [(sequel[0], line([*sequel[1], *kept, *_carried_over(step.after)]))]


def _whistles(game: Game) -> list[Suggestion]:
    """None while a shot or a cross is owed: no attack is cut short."""
    if not game.time_up or game.owed is not Action.PLAY:
        return []
    whistle = "fim" if game.is_last_half else "intervalo"
    found = [("Acabou o tempo. O narrador já pode apitar", ["partida", whistle])]
    if game.is_last_half and game.home.score == game.away.score:
        tie_break = "penaltis" if game.extra_time_from else "prorrogacao"
        found.append(("Se o jogo precisa de um vencedor", ["partida", tie_break]))
    return found


def after(entry: "Entry") -> list[Suggestion]:
    """Each of the `BLANKS` stands for what the narrator has to fill in."""
    game, order = entry.state.game, entry.order
    legal = choices(game)
    if legal.owed is None:
        return []
    if legal.owed is Action.END:
        return [("Apito final", ["partida", "fim"])]
    suggestions: list[Suggestion] = []
    if entry.state.awaits_phrases:
        suggestions.append(
            ("Frase de cada técnico, antes do primeiro dado", ["partida", "frase", _PHRASE])
        )
    for side in Side:
        team, own = game.team(side), legal.of(side)
        if own.special_moves:
            offered = ", ".join(
                VALUES["special move"][move][0]
                + (" --jogador NOME" if move in STEPS and move not in own.ball_moves else "")
                for move in own.special_moves
            )
            words = ["gastar", VALUES["side"][side][0], _MOVE]
            suggestions.append((f"{team.name} tem {team.special_points} ME ({offered})", words))
    if legal.owed is Action.TOSS:
        return [*suggestions, ("Sorteio", ["partida", "sorteio"])]
    attack, defense = game.team(game.ball.side).name, game.team(game.ball.side.other).name
    play = f"Ataque de {attack} contra {defense}", ["ataque", _PLAYERS, "--contra", _PLAYERS]
    suggestions.append(_owed_action(game, legal, order) or play)
    if entry.facts.upshot and entry.facts.upshot.possible_foul:
        suggestions.append(("Se foi falta", ["falta"]))
    return [*suggestions, *_whistles(game)]


def in_match(entry: "Entry", path: Path | None) -> list[tuple[str, str]]:
    where = ["--partida", str(path)] if path else []
    return [(purpose, line([*words, *where])) for purpose, words in after(entry)]
