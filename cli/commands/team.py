from typing import Annotated

from narrador.cli.options import teams
from narrador.cli.options.declare import argument
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import RulesOption, TeamOptions
from narrador.cli.output.publisher import Publisher
from narrador.rules.field import Side
from narrador.templates.documents import frame
from narrador.templates.documents.players import lineup


def command(
    sheet: Annotated[str, argument("FICHA", "Um arquivo, ou um time de exemplo.", "sheet")],
    prose: ProseOptions,
    output: OutputOptions,
    rules: RulesOption = None,
) -> None:
    """Confere uma ficha e posta a escalação.

    A ficha pode ser texto copiado do fórum, CSV, TSV, xlsx, ods ou TOML. Em texto, vai o nome
    do time na primeira linha e um jogador por linha: 10 ME Paulo (HA 4, CE 3, PC 10). Os
    reservas ficam abaixo de uma linha "Reservas".

    Exemplo:
      narrador time aurora
    """
    publisher = Publisher(output, prose)
    game = teams.from_sheets(TeamOptions(team=sheet, rules=rules), needs_opponent=False)
    summary = f"escalação de {game.home.name}"
    publisher.publish(frame.document("team", summary, game, **lineup(game, Side.HOME)))
