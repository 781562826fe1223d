from typing import Annotated

from narrador.cli.options.declare import option
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import record_several
from narrador.match import standing_in
from narrador.reading import values
from narrador.templates.documents import digest


def command(
    options: RecordOptions,
    post: PostOptions,
    until: Annotated[
        str,
        option("until", "QUANDO", "Até onde jogar: lance (o padrão), tempo ou fim.", offer="until"),
    ] = "action",
) -> None:
    """Põe o técnico automático para jogar pelos dois times.

    Com --ate tempo, vai até o intervalo ou, no último tempo, até a hora do apito. Com --ate fim,
    dá também o apito final. Cada lance é um registro comum, que pode ser desfeito. Para jogar
    por um time só, use --auto no comando do lance. Veja como ele escolhe: narrador regra
    técnico automático.

    Exemplos:
      narrador automatico
      narrador automatico --ate fim
    """
    limit = standing_in.Until(values.choice(until, "until", "--ate"))
    publisher = Publisher(*post)
    told = publisher.narrating()
    record_several(
        lambda match: standing_in.play_both(match, limit, told), digest.document, options, publisher
    )
