from narrador.cli.options.actions import DuelArguments, IntentOption, TypedPlay
from narrador.cli.running.actions import OddsOptions, show_odds


def command(typed: DuelArguments, options: OddsOptions, intent: IntentOption = None) -> None:
    """As chances de uma jogada, com os defensores primeiro.

    Exemplo:
      narrador chances roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    show_odds(TypedPlay(typed, intent, defending=True), options)
