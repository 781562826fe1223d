from pathlib import Path
from typing import Annotated

from narrador.cli.options.declare import option
from narrador.cli.options.league import LeagueOption
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.league import season
from narrador.templates.documents import league as reports


def command(
    post: PostOptions,
    csv: Annotated[
        str | None, option("csv", "ARQUIVO", "Também grava a tabela em CSV, para o Excel.")
    ] = None,
    league: LeagueOption = None,
) -> None:
    """Mostra a classificação, com os últimos jogos e o que decidiu cada empate.

    Exemplo:
      narrador liga classificacao --csv tabela.csv
    """
    publisher, document = Publisher(*post), reports.table(season(post.work, league))
    prepared = publisher.prepare(publisher.narrate(document))
    if csv is not None:
        post.work.check_writable(Path(csv))
        prepared.files[Path(csv)] = reports.as_csv(document["table"])
    publisher.deliver(prepared)
