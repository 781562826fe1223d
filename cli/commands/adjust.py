from typing import Annotated

from narrador.cli.options.adjustments import Changes, order
from narrador.cli.options.declare import option
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.running.recording import record_order
from narrador.match.entries import Telling
from narrador.reading import values
from narrador.reading.errors import InputError


def command(
    reason: Annotated[str, option("reason", "TEXTO", "O motivo do ajuste, que sai no post.")],
    changes: Changes,
    options: OrderOptions,
    post: PostOptions,
) -> None:
    """Corrige a partida à mão, com o motivo à vista de todos.

    As opções com = podem se repetir. Mudar a bola cancela o chute ou o cruzamento pendente, a
    menos que --proximo diga outra coisa.

    Exemplos:
      narrador ajustar --cartao Rui=amarelo --motivo "Reclamação"
      narrador ajustar --pc Paulo=7 --bola casa --setor mc --motivo "Errei ao copiar a ordem"
    """
    why = values.label(reason, "--motivo")
    if not why:
        raise InputError("--motivo veio vazio. Diga aos técnicos por que a partida mudou.")
    if all(change is None for change in changes):
        raise InputError("Diga o que ajustar. Veja as opções com: narrador ajustar --ajuda")
    record_order(lambda names: order(names, changes), options, post, Telling(reason=why))
