"""What the Tab key offers."""

from pathlib import Path

import typer

from narrador.cli.context import settings
from narrador.cli.options import teams
from narrador.cli.parsing.aliases import VALUES
from narrador.reading import names
from narrador.reading.errors import CommandError
from narrador.reading.text import fold
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import TeamState


def _teams(kind: str, ctx: typer.Context) -> list[TeamState]:
    if ctx.meta.get("open_option") and "--against" in ctx.meta["open_option"].opts:
        kind = "rival"
    if ctx.params.get("team") or ctx.params.get("opponent"):
        sheet = ctx.params.get("opponent" if kind == "rival" else "team")
        return [teams.load_side(sheet, HouseRules())] if sheet else []
    game = teams.stored_game(settings.require_match(ctx.params.get("match")))
    if ctx.params.get("side"):
        return [game.team(names.find_side(game, ctx.params["side"]))]
    if kind == "anyone":
        return [game.team(side) for side in Side]
    has_ball = (kind == "player") != (ctx.command.name == "tackle")
    return [game.team(game.ball.side if has_ball else game.ball.side.other)]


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
    except (CommandError, OSError):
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
