from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.rules.state import Game, TeamState, take_field
from narrador.templates.documents import squads


def command(
    sheet: Annotated[str, argument("FICHA", "Um arquivo, ou um time de exemplo.", "sheet")],
    post: PostOptions,
    rules: RulesOption = None,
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
    publisher.publish(squads.line_up(game, read.unread))
