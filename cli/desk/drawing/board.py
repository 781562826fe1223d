"""The score, the pitch, the squads and what is owed."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from ....reading import words
from ....reading.words import label
from ....rules import emotion, fatigue
from ....rules.bench import changes_left
from ....rules.choices import TeamChoices
from ....rules.field import SECTORS, Sector, Side
from ....rules.state import Action, Game, PlayerState, Status, TeamState
from ....templates.documents import frame
from ....templates.documents.situation import in_hand
from ...console.screens import reminders, text
from ..session.seat import Seen
from .picture import Picture, clickable, fitted, packed, shortened

_COLOURS = {Side.HOME: "cyan", Side.AWAY: "magenta"}
_TEAM_COLUMN = 10
_SHORT_NAME = 4
# A play changes few of them.
_ROWS_KEPT = 128
_OFF_THE_PITCH = {Status.SENT_OFF: "dim strike", Status.BENCH: "dim"}
_LEAST_FOR_A_NAME, _ROOM_FOR_A_SHIRT = 7, 10
_Styled = tuple[str, str]


class _Figures(NamedTuple):
    # As principal and as support.
    worth: str
    # Before and after his run to the ball.
    pc: str
    is_tired: bool


def score(seen: Seen | None, width: int) -> Picture:
    if seen is None:
        return Picture([text(" Mesa do narrador", "bold")])
    game = seen.entry.state.game
    clock = frame.clock(game) or "antes do sorteio"
    room = max(1, (width - cell_len(clock) - 16) // 2)
    home, away = (shortened(game.team(side).name, room, f"bold {_COLOURS[side]}") for side in Side)
    goals = text(f" {game.home.score} x {game.away.score} ", "bold")
    line = Text.assemble(" ", home, goals, away, f" · {clock}")
    file = text(f"{seen.path.name} ", "dim")
    if (gap := width - line.cell_len - file.cell_len) > 1:
        line += Text(" " * gap) + file
    return Picture([line])


@lru_cache(_ROWS_KEPT)
def _cell(players: tuple[tuple[str, str], ...], width: int, height: int) -> list[str]:
    """Each player is a name and a shirt. Names where they fit, and else shirts."""
    rows = packed([text(name) for name, _ in players], ", ", width)
    if len(rows) > height or any(row.cell_len > width for row in rows):
        rows = packed([text(shirt) for _, shirt in players], " ", width)
    return [row.plain for row in rows]


def _standing(team: TeamState) -> dict[Sector, tuple[tuple[str, str], ...]]:
    found: dict[Sector, tuple[tuple[str, str], ...]] = dict.fromkeys(SECTORS, ())
    for index in team.on_pitch:
        sheet = team.players[index].sheet
        shirt = sheet.name[:_SHORT_NAME] if sheet.number is None else str(sheet.number)
        found[team.players[index].sector] += ((label(team, index), shirt),)
    return found


@lru_cache(_ROWS_KEPT)
def _row(width: int, first: _Styled, *cells: _Styled) -> Text:
    row = Text().append_text(fitted(text(*first), _TEAM_COLUMN))
    for place, words_and_style in enumerate(cells):
        row.append("║" if place == len(SECTORS) // 2 else "│", "green")
        cell = text(*words_and_style)
        cell.align("center", width)
        row.append_text(cell)
    return row


def pitch(game: Game, rows_a_team: int, width: int) -> Picture:
    """The home side attacks to the right. Sectors are named as the side with the ball sees them."""
    room = max(3, (width - _TEAM_COLUMN) // len(SECTORS) - 1)
    holder, in_play = game.ball.side, game.owed is not Action.TOSS and not game.finished

    def across(side: Side) -> tuple[Sector, ...]:
        return SECTORS if side is Side.HOME else SECTORS[::-1]

    ball = "● {} »" if holder is Side.HOME else "« {} ●"
    if len(ball.format(game.ball.sector)) > room:
        ball = ball.replace(" ", "")
    names = (
        (ball.format(sector), f"bold reverse {_COLOURS[holder]}")
        if in_play and sector is game.ball.sector
        else (sector, "green")
        for sector in across(holder)
    )
    rows = [_row(room, ("", ""), *names)]
    for side, heading in ((Side.HOME, " {} »"), (Side.AWAY, " « {}")):
        standing, colour = _standing(game.team(side)), _COLOURS[side]
        cells = [_cell(standing[sector], room, rows_a_team) for sector in across(side)]
        name = heading.format(shortened(game.team(side).name, _TEAM_COLUMN - 3))
        for line in range(max(rows_a_team, *map(len, cells))):
            shown = ((cell[line] if cell[line:] else "", colour) for cell in cells)
            rows.append(_row(room, ("" if line else name, f"bold {colour}"), *shown))
    return Picture(rows)


@lru_cache(_ROWS_KEPT)
def _player(player: PlayerState, side: Side, index: int, width: int, figures: _Figures) -> Text:
    is_off = player.status is Status.SENT_OFF
    card = text("■V", "red") if is_off else text("■A" * min(1, player.yellow_cards), "yellow")
    room = width - len(figures.worth) - len(figures.pc)
    number = "" if player.sheet.number is None else player.sheet.number
    shirt = f"{number:>2} " if room >= _ROOM_FOR_A_SHIRT else ""
    name = fitted(shirt + player.sheet.name, room - len(card))
    pc = text(figures.pc, "bold red" if figures.is_tired else "")
    row = Text.assemble(name, card, text(figures.worth, "bold"), pc)
    row.stylize(_OFF_THE_PITCH.get(player.status, ""))
    return clickable(row, "player", f"{side} {index}")


def _figures(game: Game, side: Side) -> dict[int, _Figures]:
    """In the order shown. While a duel is owed, those on the pitch are as the post ranks them."""
    team, legal = game.team(side), TeamChoices(game, side)
    is_a_duel = not game.finished and game.owed in (Action.PLAY, Action.CROSS)
    found = {}
    for index, reaches, cost, as_principal, as_support in legal.ranking if is_a_duel else ():
        pc = team.players[index].pc
        worth = f"{as_principal}/{as_support}" if reaches else "longe"
        legs = f"{pc}»{pc - cost}" if cost else str(pc)
        found[index] = _Figures(worth, legs, bool(fatigue.PENALTY[pc - cost]))
    for status in (Status.PLAYING, Status.SENT_OFF, Status.BENCH):
        for index, player in enumerate(team.players):
            if player.status is status and index not in found:
                found[index] = _Figures("", str(player.pc), bool(fatigue.PENALTY[player.pc]))
    return found


def _squad(game: Game, side: Side, width: int) -> list[Text]:
    team, figures = game.team(side), _figures(game, side)
    worth = max(len(own.worth) for own in figures.values())
    if width - worth - len("  10»9") < _LEAST_FOR_A_NAME:
        # The post beside it still has the price of each run.
        figures = {i: own._replace(pc=str(team.players[i].pc)) for i, own in figures.items()}
    worth, pc = worth + bool(worth), 1 + max(2, *(len(own.pc) for own in figures.values()))
    rows = [
        _player(
            team.players[index],
            side,
            index,
            width,
            own._replace(worth=own.worth.rjust(worth), pc=own.pc.rjust(pc)),
        )
        for index, own in figures.items()
    ]
    if bench := len(team.bench):
        left = words.counted(changes_left(team), "troca")
        rows.insert(-bench, fitted(f"Banco: {left}", width, "dim italic"))
    ce = emotion.team_ce(game, side)
    mood = text(f" CE{words.signed(ce)}" if ce else "", "yellow")
    has_titles = worth and width - len(mood) - pc - len(" P/A") >= _LEAST_FOR_A_NAME
    titles = f" P/A{'PC':>{pc}}" if has_titles else " PC"
    name = shortened(team.name, width - len(mood) - len(titles), f"bold {_COLOURS[side]}")
    return [Text.assemble(fitted(name + mood, width - len(titles)), (titles, "dim")), *rows]


def squads(game: Game, width: int) -> Picture:
    room = max(8, (width - 3) // 2)
    home, away = (_squad(game, side, room) for side in Side)
    blanks = [Text(" " * room)] * abs(len(home) - len(away))
    rows = zip([*home, *blanks], [*away, *blanks], strict=False)
    return Picture([Text.assemble(" ", left, "  ", right) for left, right in rows])


def _whose_turn(seen: Seen) -> str:
    state = seen.entry.state
    game, nicknames = state.game, dict(zip(Side, state.managers, strict=True))
    attack, defense = (
        game.team(side).name + (f" ({nicknames[side]})" if nicknames[side] else "")
        for side in (game.ball.side, game.ball.side.other)
    )
    if game.finished:
        return "Partida encerrada. F6 abre outra."
    if state.awaits_phrases:
        return "A seguir: uma frase de cada técnico, antes do primeiro dado."
    owed = f"A seguir: {words.ACTIONS[game.owed]}"
    if game.owed in (Action.TOSS, Action.END):
        return f"{owed}, com o narrador."
    if game.owed in (Action.PLAY, Action.CROSS):
        return f"{owed}. {attack} ataca, e {defense} defende."
    shooters = words.listing((label(game.team(game.ball.side), i) for i in game.shooters), "ou")
    return f"{owed} de {attack}{f': {shooters}' if shooters else ''}."


def owed(seen: Seen, _width: int) -> Picture:
    game = seen.entry.state.game
    notes = [] if game.finished else reminders(frame.frame("", "", game) | in_hand(game))
    return Picture([Text(" ").join([text(_whose_turn(seen), "bold"), text(" ".join(notes))])])
