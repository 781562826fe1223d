"""Where an action's situation comes from: two sheets, or a match."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from narrador.cli.context import settings
from narrador.cli.options.declare import option
from narrador.reading import house_rules, names, values
from narrador.reading.errors import InputError
from narrador.rules.field import Side
from narrador.rules.house import HouseRules
from narrador.rules.state import Game, TeamState, take_field

_SECTION = "Times (em partida, não se usam)"
RulesOption = Annotated[str | None, option("rules", "ARQUIVO", "Regras da casa, em TOML.")]


class TeamOptions(NamedTuple):
    team: Annotated[
        str | None,
        option(
            "team",
            "FICHA",
            "O time dos jogadores citados: um arquivo, ou um time de exemplo.",
            _SECTION,
            "sheet",
        ),
    ] = None
    opponent: Annotated[
        str | None, option("opponent", "FICHA", "O outro time.", _SECTION, "sheet")
    ] = None
    pressure: Annotated[
        str | None,
        option(
            "pressure", "QUEM", "Quem pressiona: time, adversario ou ambos.", _SECTION, "pressure"
        ),
    ] = None
    pc: Annotated[
        list[str] | None,
        option("pc", "NOME=N", "O PC de um jogador, no lugar do da ficha. Pode repetir.", _SECTION),
    ] = None
    rules: Annotated[
        str | None, option("rules", "ARQUIVO", "Regras da casa, em TOML.", _SECTION)
    ] = None


def match_to_use(options: TeamOptions, match: str | None, sector: str | None = None) -> Path | None:
    """None when sheets are to be read instead."""
    if match is None and (options.team is not None or options.opponent is not None):
        return None
    path = settings.find_match(match)
    if path is None:
        raise InputError(
            "Faltam os times. Aponte as fichas com --time e --adversario (há as de exemplo: "
            "aurora e cometa), ou abra uma partida com: narrador partida nova CASA FORA."
        )
    known = {
        "--time": options.team,
        "--adversario": options.opponent,
        "--setor": sector,
        "--pressao": options.pressure,
        "--pc": options.pc,
        "--regras": options.rules,
    }
    for name, value in known.items():
        if value is not None:
            raise InputError(
                f"{name} não se usa em partida: {path} já sabe os times, a bola, a pressão, o PC e "
                f"as regras. Tire {name}; para corrigir a partida, use narrador ajustar."
            )
    return path


def load_side(sheet: str, house: HouseRules) -> TeamState:
    from narrador.reading.sheets.load import load

    return take_field(load(sheet, house.starting_pc))


def from_sheets(options: TeamOptions, *, needs_opponent: bool = True) -> Game:
    """`--team` is the home side."""
    if options.team is None:
        raise InputError("Falta --time, a ficha do time dos jogadores citados.")
    if options.opponent is None and needs_opponent:
        raise InputError("Falta --adversario, a ficha do outro time.")
    house = house_rules.load(options.rules)
    team = load_side(options.team, house)
    absent = TeamState("o adversário", ())
    opponent = absent if options.opponent is None else load_side(options.opponent, house)
    pressing = values.choice(options.pressure or "none", "pressure", "--pressao")
    return Game(
        team._replace(pressure=int(pressing in ("team", "both"))),
        opponent._replace(pressure=int(pressing in ("opponent", "both"))),
        house,
        tracked=False,
    )


def with_pcs(game: Game, options: TeamOptions, involved: Sequence[tuple[Side, int]] = ()) -> Game:
    for text in options.pc or ():
        name, pc = values.assignment(text, "--pc", "Paulo=3")
        side, index = names.find_anyone(game, name, involved)
        game = game.with_player(side, index, pc=values.integer(pc, f"--pc {name}"))
    return game


def stored_game(path: Path) -> Game:
    from narrador.match.store.history import opened

    with opened(path) as history:
        return history.last().state.game


def squads_to_show(options: TeamOptions, match: str | None) -> tuple[Game, list[Side]]:
    """For `fatigue` and `ce`. Beside `--match`, `--team` picks one of its sides."""
    picked = options.team if match is not None else None
    path = match_to_use(options._replace(team=None) if picked else options, match)
    if path is None:
        game = from_sheets(options, needs_opponent=False)
        return with_pcs(game, options), [side for side in Side if game.team(side).players]
    game = stored_game(path)
    return game, [names.find_side(game, picked)] if picked else list(Side)
