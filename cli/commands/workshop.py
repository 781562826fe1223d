"""Simulations, invented teams and a copy of the templates."""

from pathlib import Path
from typing import Annotated

from ...league import invention
from ...match import simulation
from ...reading import values
from ...service import lookups, workshop
from ...service.press import Outcome
from .options import (
    MAX_BUDGET,
    LeagueOption,
    PlainPostOptions,
    PostOptions,
    RulesOption,
    argument,
    flag,
    option,
    seed_of,
)


def simulate(
    home: Annotated[str, argument("FICHA-CASA", "A ficha do time da casa.", "sheet")],
    away: Annotated[str, argument("FICHA-FORA", "A ficha do visitante.", "sheet")],
    post: PostOptions,
    matches: Annotated[
        str, option("matches/jogos/partidas", "N", "Quantos jogos, até 100000. O padrão é 1000.")
    ] = "1000",
    seed: Annotated[
        str | None, option("seed/semente", "N", "Com a mesma semente, o resultado é o mesmo.")
    ] = None,
    rules: RulesOption = None,
    compare: Annotated[
        str | None, option("compare/comparar", "ARQUIVO", "Outras regras da casa, para comparar.")
    ] = None,
    jobs: Annotated[
        str | None, option("jobs/nucleos", "N", "Quantos núcleos usar. O padrão é todos.")
    ] = None,
) -> Outcome:
    """Simula muitos jogos entre dois times, para equilibrar fichas e regras.

    O técnico automático joga pelos dois, seguindo as instruções das fichas. Nada é gravado.
    Ctrl+C interrompe.

    Exemplos:
      narrador simular aurora cometa --jogos 20 --semente 1
    """
    count = values.integer(matches, "--jogos", 1, simulation.MAX_MATCHES)
    cores = values.integer(jobs or str(simulation.cores()), "--nucleos", 1, simulation.MAX_JOBS)
    houses = [rules] if compare is None else [rules, compare]
    return workshop.simulate(post.press(), (home, away), houses, count, seed_of(seed), cores)


def generate(
    post: PlainPostOptions,
    words: Annotated[
        list[str] | None, argument("NOME", "O nome do time. Sem isto, é inventado.")
    ] = None,
    budget: Annotated[
        str | None,
        option("budget/orcamento", "N", "A soma de HA, CE e PC. O padrão é o da liga, ou 255."),
    ] = None,
    women: Annotated[bool, flag("women/feminino", "Inventa um time feminino.")] = False,
    seed: Annotated[
        str | None, option("seed/semente", "N", "Com a mesma semente, o time é o mesmo.")
    ] = None,
    league: LeagueOption = None,
) -> Outcome:
    """Inventa um time dentro de um orçamento, em uma ficha que o técnico pode editar.

    Exemplo:
      narrador gerar Sereias do Norte --feminino --orcamento 250 --salvar sereias.txt
    """
    press, name = post.press(), values.label(" ".join(words or ()), "O nome")
    typed = budget or str(lookups.budget_of_the_league(press, league) or invention.USUAL_BUDGET)
    points = values.integer(typed, "--orcamento", invention.LEAST_BUDGET, MAX_BUDGET)
    return workshop.invent(press, name, points, seed_of(seed), women=women)


def templates(
    folder: Annotated[str, argument("PASTA", "Para onde copiar. O padrão é modelos.")] = "modelos",
) -> Outcome:
    """Copia os modelos dos posts para uma pasta, para você editar.

    Depois, use --modelos PASTA em qualquer comando. Pode apagar os que não mudar: o que faltar
    na pasta vem do programa. As frases da narração ficam em narracao.txt. Nenhum arquivo seu é
    sobrescrito.

    Exemplo:
      narrador modelos meus-modelos
    """
    return workshop.copy_templates(Path(folder))
