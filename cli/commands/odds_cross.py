from narrador.cli.options.actions import DuelArguments, TypedCross
from narrador.cli.running.actions import OddsOptions, show_odds


def command(typed: DuelArguments, options: OddsOptions) -> None:
    """As chances de um cruzamento, e a de ele acabar em gol.

    Exemplo:
      narrador chances cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    show_odds(TypedCross(typed), options)
