"""What the Tab key offers."""

from pathlib import Path

import typer

from narrador.cli.context.workspace import Workspace
from narrador.match.store.errors import StorageError
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.reading.text import fold
from narrador.rules.choices import choices
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import TeamState, take_field
from narrador.templates.spellings import VALUES


def _teams(kind: str, ctx: typer.Context) -> list[TeamState]:
    work = Workspace()
    if ctx.meta.get("open_option") and "--against" in ctx.meta["open_option"].opts:
        kind = "rival"
    if ctx.params.get("team") or ctx.params.get("opponent"):
        sheet = ctx.params.get("opponent" if kind == "rival" else "team")
        return [take_field(work.sheet(sheet, HouseRules()).team)] if sheet else []
    game = work.match(ctx.params.get("match")).game
    if ctx.params.get("side"):
        return [game.team(Names(game).side(ctx.params["side"]))]
    if kind == "anyone":
        return [game.team(side) for side in Side]
    legal = choices(game)
    attacking = (kind == "player") != (ctx.command.name == "tackle")
    return [game.team((legal.attack if attacking else legal.defense).side)]


def _words(kind: str, ctx: typer.Context, incomplete: str) -> list[str]:
    if kind in VALUES:
        return [word for name, aliases in VALUES[kind].items() for word in (aliases[0], name)]
    if kind == "topic":
        from narrador.reading.rule_search import completions

        return completions()
    if kind == "sheet":
        from narrador.reading.sheets.load import samples, sheets_in

        folder = incomplete[
            : len(incomplete) - len(incomplete.replace("\\", "/").rpartition("/")[2])
        ]
        return [*samples(), *(folder + path.name for path in sheets_in(Path(folder)))]
    players = [player.sheet.name for team in _teams(kind, ctx) for player in team.players]
    # In `move`, the sector comes after the name.
    wants_sector = ctx.command.name == "move" and ctx.params.get("words")
    return list(VALUES["sector"]) if wants_sector else players


def offer(kind: str, ctx: typer.Context, incomplete: str) -> list[str]:
    """Typer keeps only what starts with the typed text, so `joa` is completed as `joao`."""
    try:
        words = _words(kind, ctx, incomplete)
    except (InputError, StorageError, OSError):
        return []
    done, comma, typed = incomplete.rpartition(",")
    offers = []
    for word in dict.fromkeys(words):
        # The shell would split a name at its spaces, or stop at its apostrophe.
        plain = word.replace(" ", "-").replace("'", "") if kind != "sheet" else word
        if plain.startswith(typed):
            offers.append(done + comma + plain)
        elif kind not in ("sheet", "topic", *VALUES) and fold(word).startswith(fold(typed)):
            offers.append(incomplete + fold(word)[len(fold(typed)) :].replace(" ", "-"))
    return offers
