from narrador.cli.options.actions import DuelArguments, TypedCross
from narrador.cli.running.actions import ActionOptions, act


def command(typed: DuelArguments, options: ActionOptions) -> None:
    """Resolve um cruzamento ou um escanteio.

    Vão para a área até 4 atacantes e até 5 defensores, além do goleiro. Os dados são os seis de
    uma jogada, mais um para a tabela e, se a bola passar da segunda trave, um de cada time.

    Exemplo:
      narrador cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    act(TypedCross(typed), options)
