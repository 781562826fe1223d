"""What the Tab key offers."""

from pathlib import Path
from typing import NamedTuple

import typer
from typer._completion_classes import PowerShellComplete
from typer.core import TyperGroup

from ...match.store.errors import StorageError
from ...reading.errors import InputError
from ...reading.names import Names
from ...reading.text import fold
from ...reading.values import VALUES
from ...rules.choices import SHOTS, choices
from ...rules.field import Side
from ...rules.house import HouseRules
from ...rules.state import Action, TeamState, take_field
from ...service.workspace import Workspace

# What a match must owe for each command to be in turn.
_IN_TURN = {
    "attack": (Action.PLAY,),
    "tackle": (Action.PLAY,),
    "shot": SHOTS,
    "cross": (Action.CROSS,),
}


def _names(*teams: TeamState) -> list[str]:
    return [player.sheet.name for team in teams for player in team.players]


def _players(kind: str, ctx: typer.Context) -> list[list[str]]:
    """Those whom the rules allow, where that is known, and then the whole squad."""
    # A shell's Tab has no run of its own.
    work = ctx.obj or Workspace()
    if ctx.meta.get("open_option") and "--against" in ctx.meta["open_option"].opts:
        kind = "rival"
    if ctx.params.get("team") or ctx.params.get("opponent"):
        sheet = ctx.params.get("opponent" if kind == "rival" else "team")
        return [_names(take_field(work.sheet(sheet, HouseRules()).team))] if sheet else []
    game = work.game(ctx.params.get("match"))
    if ctx.params.get("side"):
        return [_names(game.team(Names(game).side(ctx.params["side"])))]
    if kind == "anyone":
        return [_names(*(game.team(side) for side in Side))]
    legal = choices(game)
    attacking = (kind == "player") != (ctx.command.name == "tackle")
    party = legal.attack if attacking else legal.defense
    squad = _names(game.team(party.side))
    if legal.owed in _IN_TURN.get(ctx.command.name or "", ()):
        return [[squad[index] for index in party.players], squad]
    return [squad]


def _sheets(incomplete: str) -> list[str]:
    from ...reading.sheets.load import samples, sheets_in

    folder = incomplete[: len(incomplete) - len(incomplete.replace("\\", "/").rpartition("/")[2])]
    sheets = [*samples(), *(folder + path.name for path in sheets_in(Path(folder)))]
    return [sheet for sheet in sheets if sheet.startswith(incomplete)]


def _word_lists(kind: str, ctx: typer.Context) -> list[list[str]]:
    """In order of preference."""
    if kind in VALUES:
        return [[word for name, aliases in VALUES[kind].items() for word in (aliases[0], name)]]
    if kind == "topic":
        from ...templates.rulebook.topics import completions

        return [completions()]
    players = _players(kind, ctx)
    # In `move`, the sector comes after the name.
    wants_sector = ctx.command.name == "move" and ctx.params.get("words")
    return [list(VALUES["sector"])] if wants_sector else players


def _fitting(words: list[str], kind: str, incomplete: str) -> list[str]:
    """Typer keeps only what starts with the typed text, so `joa` is completed as `joao`."""
    done, comma, typed = incomplete.rpartition(",")
    offers = []
    for word in dict.fromkeys(words):
        # The shell would split a name at its spaces, or stop at its apostrophe.
        plain = word.replace(" ", "-").replace("'", "")
        if plain.startswith(typed):
            offers.append(done + comma + plain)
        elif kind not in ("topic", *VALUES) and fold(word).startswith(fold(typed)):
            offers.append(incomplete + fold(word)[len(fold(typed)) :].replace(" ", "-"))
    return offers


def offer(kind: str, ctx: typer.Context, incomplete: str) -> list[str]:
    try:
        if kind == "sheet":
            return _sheets(incomplete)
        word_lists = _word_lists(kind, ctx)
    except (InputError, StorageError, OSError):
        return []
    for words in word_lists:
        if offers := _fitting(words, kind, incomplete):
            return offers
    return []


class Candidate(NamedTuple):
    # What comes before the value in the same word, as in `--time=`.
    option: str
    value: str
    tip: str


def candidates(
    root: TyperGroup, before: list[str], typed: str, work: Workspace | None = None
) -> list[Candidate]:
    items = PowerShellComplete(root, {"obj": work}, "narrador", "").get_completions(before, typed)
    name, equals, _ = typed.partition("=")
    option = name + equals if equals and name.startswith("-") else ""
    return [Candidate(option, item.value, item.help or "") for item in items]
