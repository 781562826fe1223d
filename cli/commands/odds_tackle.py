from narrador.cli.acting import show_odds
from narrador.cli.match_options import MatchOption, OverrideFlag
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.requests import DuelArguments, IntentOption, PlayRequest
from narrador.cli.stage import TeamOptions


def command(
    typed: DuelArguments,
    teams: TeamOptions,
    prose: ProseOptions,
    output: OutputOptions,
    intent: IntentOption = None,
    match: MatchOption = None,
    override: OverrideFlag = False,
) -> None:
    """As chances de uma jogada, com os defensores primeiro.

    Exemplo:
      narrador chances roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    show_odds(
        PlayRequest(typed, intent, defending=True), teams, match, override, Publisher(output, prose)
    )
