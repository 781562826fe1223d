from narrador.cli.options.actions import DuelArguments, IntentOption, TypedPlay
from narrador.cli.running.actions import OddsOptions, show_odds


def command(typed: DuelArguments, options: OddsOptions, intent: IntentOption = None) -> None:
    """As chances de um ataque; com --intencao chute, também a de gol.

    Exemplo:
      narrador chances ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa
    """
    show_odds(TypedPlay(typed, intent, defending=False), options)
