from pathlib import Path
from random import SystemRandom
from typing import Annotated, NamedTuple

from narrador.cli.context import settings
from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.dice import LARGEST_SEED, SEEDS_DRAWN
from narrador.cli.options.league import LeagueOptions, RegulationOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import league as running
from narrador.league import draw
from narrador.league.league import League
from narrador.league.records import Draw, Opening, Regulations, System
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.text import fold
from narrador.templates.documents import league as reports
from narrador.templates.documents.frame import Document

MAX_TEAMS = 64
_SECTION = "Formato"


class Shape(NamedTuple):
    system: Annotated[
        str,
        option(
            "system", "SISTEMA", "turno (o padrão), returno, copa ou grupos.", _SECTION, "system"
        ),
    ] = "single"
    legs: Annotated[
        str | None,
        option("legs", "N", "Na copa e nos grupos: 1 jogo, ou 2, ida e volta.", _SECTION),
    ] = None
    groups: Annotated[str | None, option("groups", "N", "Quantos grupos.", _SECTION)] = None
    advancing: Annotated[
        str | None, option("advancing", "N", "Quantos times passam em cada grupo.", _SECTION)
    ] = None
    seed: Annotated[
        str | None, option("seed", "N", "Com a mesma semente, o sorteio é o mesmo.", _SECTION)
    ] = None
    in_order: Annotated[
        bool, flag("in-order", "Sem sorteio: as primeiras fichas são cabeças de chave.", _SECTION)
    ] = False


def _draw(shape: Shape, system: System, teams: int) -> Draw:
    if system is not System.GROUPS and (shape.groups or shape.advancing):
        raise InputError("--grupos e --classificados só se usam com --sistema grupos.")
    if system in (System.SINGLE, System.DOUBLE) and shape.legs:
        raise InputError("--maos só se usa em copa ou grupos. Para ida e volta: --sistema returno.")
    if shape.in_order and shape.seed:
        raise InputError("Use --semente ou --na-ordem, e não os dois.")
    typed = shape.seed or str(SystemRandom().randrange(SEEDS_DRAWN))
    seed = (
        None if shape.in_order else values.integer(typed, "--semente", -LARGEST_SEED, LARGEST_SEED)
    )
    legs = values.integer(shape.legs or "1", "--maos", 1, 2)
    if system is not System.GROUPS:
        return draw.draw(system, teams, seed, legs)
    groups = values.integer(
        shape.groups or str(draw.usual_groups(teams)), "--grupos", 1, teams // 2
    )
    typed = shape.advancing or str(draw.usual_advancing(teams, groups))
    advancing = values.integer(typed, "--classificados", 2 if groups == 1 else 1, teams // groups)
    return draw.draw(system, teams, seed, legs, groups, advancing)


def _expanded(names: list[str]) -> list[str]:
    """Windows' shells leave `*.txt` for the program to expand."""
    found = (
        [*map(str, sorted(Path(n).parent.glob(Path(n).name)))] if "*" in n else [] for n in names
    )
    return [sheet for name, sheets in zip(names, found, strict=True) for sheet in sheets or [name]]


def command(
    name: Annotated[str, argument("NOME", "O nome da liga, entre aspas se tiver espaço.")],
    sheets: Annotated[list[str], argument("FICHA", "As fichas dos times, de 2 a 64.", "sheet")],
    shape: Shape,
    regulation: RegulationOptions,
    options: LeagueOptions,
    post: PostOptions,
    rules: RulesOption = None,
) -> None:
    """Abre uma liga, sorteia os jogos e posta a tabela.

    As fichas e as regras da casa são copiadas para o arquivo da liga.

    Exemplo:
      narrador liga nova "Taça do Fórum" aurora cometa trovoada veteranos --sistema returno
    """
    publisher, work = Publisher(*post), post.work
    path = work.reserve(settings.LEAGUE, options.league)
    League.check_free(path)
    title, sheets = values.label(name, "O nome"), _expanded(sheets)
    if not title or not 2 <= len(sheets) <= MAX_TEAMS:
        raise InputError(f"Uma liga precisa de um nome e, depois dele, de 2 a {MAX_TEAMS} fichas.")
    system = System(values.choice(shape.system, "system", "--sistema"))
    drawn, regulations = _draw(shape, system, len(sheets)), regulation.over(Regulations())
    house = work.house_rules(rules)
    clubs = tuple(running.club(work, sheet, house) for sheet in sheets)
    seen: dict[str, str] = {}
    for sheet, club in zip(sheets, clubs, strict=True):
        key = fold(club.team.name) or club.team.name
        if key in seen:
            raise InputError(f"{seen[key]} e {sheet} são do mesmo time, {club.team.name}.")
        seen[key] = sheet
    running.check_budget(clubs, regulations)

    league = League.create(Opening(title, system, clubs, house, regulations, drawn))
    document: Document = reports.opening(league.read().season)
    prepared = publisher.prepare(publisher.narrate({**document, "dry_run": options.dry_run}))
    if not options.dry_run:
        league.save_as(path)
    publisher.deliver(prepared)
    running.announce(work.front, path, options)
