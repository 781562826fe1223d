from random import SystemRandom
from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.dice import LARGEST_SEED, SEEDS_DRAWN
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.match import simulation
from narrador.reading import values
from narrador.rules import periods
from narrador.templates.documents import simulation as documents


def command(
    home: Annotated[str, argument("FICHA-CASA", "A ficha do time da casa.", "sheet")],
    away: Annotated[str, argument("FICHA-FORA", "A ficha do visitante.", "sheet")],
    post: PostOptions,
    matches: Annotated[
        str, option("matches", "N", "Quantos jogos, até 100000. O padrão é 1000.")
    ] = "1000",
    seed: Annotated[
        str | None, option("seed", "N", "Com a mesma semente, o resultado é o mesmo.")
    ] = None,
    rules: RulesOption = None,
    compare: Annotated[
        str | None, option("compare", "ARQUIVO", "Outras regras da casa, para comparar.")
    ] = None,
    jobs: Annotated[
        str | None, option("jobs", "N", "Quantos núcleos usar. O padrão é todos.")
    ] = None,
) -> None:
    """Simula muitos jogos entre dois times, para equilibrar fichas e regras.

    O técnico automático joga pelos dois, seguindo as instruções das fichas. Nada é gravado.
    Ctrl+C interrompe.

    Exemplos:
      narrador simular aurora cometa --jogos 20 --semente 1
    """
    publisher, work = Publisher(*post), post.work
    count = values.integer(matches, "--jogos", 1, simulation.MAX_MATCHES)
    cores = (
        simulation.cores()
        if jobs is None
        else values.integer(jobs, "--nucleos", 1, simulation.MAX_JOBS)
    )
    drawn = SystemRandom().randrange(SEEDS_DRAWN)
    number = (
        drawn if seed is None else values.integer(seed, "--semente", -LARGEST_SEED, LARGEST_SEED)
    )
    houses = [work.house_rules(name) for name in ([rules] if compare is None else [rules, compare])]
    games = [
        periods.new_game(work.sheet(home, house).team, work.sheet(away, house).team, house)
        for house in houses
    ]
    publisher.check_files()
    with work.front.progress("Simulando", count * len(games)) as advance:
        runs = [(game, simulation.simulate(game, count, number, cores, advance)) for game in games]
    publisher.publish(documents.document(runs, number))
