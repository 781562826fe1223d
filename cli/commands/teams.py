"""Where an action's situation comes from: two sheets, or a match."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from ...reading import values
from ...reading.errors import InputError
from ...reading.names import Names, Someone
from ...rules.field import Side
from ...rules.state import Game, TeamState, take_field
from ...service import settings
from ...service.workspace import Workspace
from .options import option

_SECTION = "Times (em partida, não se usam)"


class TeamOptions(NamedTuple):
    team: Annotated[
        str | None,
        option(
            "team/time",
            "FICHA",
            "O time dos jogadores citados: um arquivo, ou um time de exemplo.",
            _SECTION,
            "sheet",
        ),
    ] = None
    opponent: Annotated[
        str | None, option("opponent/adversario", "FICHA", "O outro time.", _SECTION, "sheet")
    ] = None
    pressure: Annotated[
        str | None,
        option(
            "pressure/pressao",
            "QUEM",
            "Quem pressiona: time, adversario ou ambos.",
            _SECTION,
            "pressure",
        ),
    ] = None
    pc: Annotated[
        list[str] | None,
        option("pc", "NOME=N", "O PC de um jogador, no lugar do da ficha. Pode repetir.", _SECTION),
    ] = None
    rules: Annotated[
        str | None, option("rules/regras", "ARQUIVO", "Regras da casa, em TOML.", _SECTION)
    ] = None


def uses_match(
    work: Workspace, options: TeamOptions, match: str | None, sector: str | None = None
) -> bool:
    """False when sheets are to be read instead."""
    if match is None and (options.team is not None or options.opponent is not None):
        return False
    path = work.find(settings.MATCH, match)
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
    return True


def from_sheets(options: TeamOptions, work: Workspace, *, needs_opponent: bool = True) -> Game:
    """`--team` is the home side."""
    if options.team is None:
        raise InputError("Falta --time, a ficha do time dos jogadores citados.")
    if options.opponent is None and needs_opponent:
        raise InputError("Falta --adversario, a ficha do outro time.")
    house = work.house_rules(options.rules)
    team = take_field(work.sheet(options.team, house).team)
    opponent = TeamState("o adversário", ())
    if options.opponent is not None:
        opponent = take_field(work.sheet(options.opponent, house).team)
    pressing = values.choice(options.pressure or "none", "pressure", "--pressao")
    return Game(
        team._replace(pressure=int(pressing in ("team", "both"))),
        opponent._replace(pressure=int(pressing in ("opponent", "both"))),
        house,
        tracked=False,
    )


def with_pcs(names: Names, options: TeamOptions, involved: Sequence[Someone] = ()) -> Game:
    game = names.game
    for text in options.pc or ():
        name, pc = values.assignment(text, "--pc", "Paulo=3")
        side, index = names.anyone(name, involved)
        game = game.with_player(side, index, pc=values.integer(pc, f"--pc {name}"))
    return game


def squads_to_show(
    options: TeamOptions, match: str | None, work: Workspace
) -> tuple[Game, list[Side]]:
    """For `fatigue` and `ce`. Beside `--match`, `--team` picks one of its sides."""
    picked = options.team if match is not None else None
    if not uses_match(work, options._replace(team=None) if picked else options, match):
        game = from_sheets(options, work, needs_opponent=False)
        game = work.naming(game, lambda names: with_pcs(names, options))
        return game, [side for side in Side if game.team(side).players]
    game = work.game(match)
    return game, [Names(game).side(picked)] if picked else list(Side)
