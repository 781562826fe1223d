from typing import Annotated

from narrador.cli.context import settings
from narrador.cli.options.declare import argument, option
from narrador.cli.options.league import MAX_BUDGET, LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.rules.state import Game, TeamState, take_field
from narrador.templates.documents import squads


def _limit(post: PostOptions, budget: str | None, league: str | None) -> int | None:
    if budget is not None:
        return values.integer(budget, "--orcamento", 1, MAX_BUDGET)
    if post.work.find(settings.LEAGUE, league) is None:
        return None
    from narrador.cli.running.league import season

    return season(post.work, league).regulations.budget


def command(
    sheet: Annotated[str, argument("FICHA", "Um arquivo, ou um time de exemplo.", "sheet")],
    post: PostOptions,
    rules: RulesOption = None,
    budget: Annotated[
        str | None,
        option("budget", "N", "O teto de HA + CE + PC. O padrão é o da liga, se houver."),
    ] = None,
    league: LeagueOption = None,
) -> None:
    """Confere uma ficha e posta a escalação.

    A ficha pode ser texto copiado do fórum, CSV, TSV, xlsx, ods ou TOML. Em texto, vai o nome
    do time na primeira linha e um jogador por linha: 10 ME Paulo (HA 4, CE 3, PC 10). Os
    reservas ficam abaixo de uma linha "Reservas". No fim podem vir instruções para o técnico
    automático, como "Pênaltis: Paulo" ou "Estilo: cauteloso".

    Exemplo:
      narrador time aurora
    """
    publisher = Publisher(*post)
    house = post.work.house_rules(rules)
    read = post.work.sheet(sheet, house)
    game = Game(take_field(read.team), TeamState("", ()), house, tracked=False)
    spent = squads.budget_of(read.team, _limit(post, budget, league))
    if not spent["fits"]:
        post.work.notify(
            f"a ficha soma {spent['cost']} pontos, e o orçamento é de {spent['limit']}."
        )
    publisher.publish(squads.line_up(game, read.unread, spent))
