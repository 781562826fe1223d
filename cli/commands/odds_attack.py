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
    """As chances de um ataque; com --intencao chute, também a de gol.

    Exemplo:
      narrador chances ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa
    """
    show_odds(
        PlayRequest(typed, intent, defending=False),
        teams,
        match,
        override,
        Publisher(output, prose),
    )
