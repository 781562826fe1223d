import os
from pathlib import Path
from random import SystemRandom
from typing import Annotated

from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.dice import LARGEST_SEED, SEEDS_DRAWN
from narrador.cli.options.league import MAX_BUDGET, LeagueOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.league import season
from narrador.league import invention
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.sheets import load
from narrador.rules.house import HouseRules
from narrador.templates.documents import squads


def command(
    work: Workspace,
    output: OutputOptions,
    words: Annotated[
        list[str] | None, argument("NOME", "O nome do time. Sem isto, é inventado.")
    ] = None,
    budget: Annotated[
        str | None, option("budget", "N", "A soma de HA, CE e PC. O padrão é o da liga, ou 255.")
    ] = None,
    women: Annotated[bool, flag("women", "Inventa um time feminino.")] = False,
    seed: Annotated[
        str | None, option("seed", "N", "Com a mesma semente, o time é o mesmo.")
    ] = None,
    league: LeagueOption = None,
) -> None:
    """Inventa um time dentro de um orçamento, em uma ficha que o técnico pode editar.

    Exemplo:
      narrador gerar Sereias do Norte --feminino --orcamento 250 --salvar sereias.txt
    """
    publisher = Publisher(work, None, output)
    publisher.is_a_post = False
    if output.output and os.path.lexists(output.output):
        raise InputError(
            f"{output.output} já existe, e pode ser a ficha de alguém. Use outro nome."
        )
    own = (
        season(work, league).regulations.budget
        if budget is None and work.find(settings.LEAGUE, league)
        else None
    )
    points = values.integer(
        budget or str(own or invention.USUAL_BUDGET),
        "--orcamento",
        invention.LEAST_BUDGET,
        MAX_BUDGET,
    )
    drawn = seed or str(SystemRandom().randrange(SEEDS_DRAWN))
    number = values.integer(drawn, "--semente", -LARGEST_SEED, LARGEST_SEED)
    text = invention.sheet(
        values.label(" ".join(words or ()), "O nome"), points, number, women=women
    )
    team = load.parse(text.encode(), Path("ficha.txt"), HouseRules().starting_pc).team
    publisher.report(squads.invented(team, text, points, number))
