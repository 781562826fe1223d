from narrador.cli.acting import OddsOptions, show_odds
from narrador.cli.requests import DuelArguments, IntentOption, PlayRequest


def command(typed: DuelArguments, options: OddsOptions, intent: IntentOption = None) -> None:
    """As chances de uma jogada, com os defensores primeiro.

    Exemplo:
      narrador chances roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    show_odds(PlayRequest(typed, intent, defending=True), options)
