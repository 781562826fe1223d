from narrador.cli.acting import show_odds
from narrador.cli.match_options import MatchOption, OverrideFlag
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.requests import CrossRequest, DuelArguments
from narrador.cli.stage import TeamOptions


def command(
    typed: DuelArguments,
    teams: TeamOptions,
    prose: ProseOptions,
    output: OutputOptions,
    match: MatchOption = None,
    override: OverrideFlag = False,
) -> None:
    """As chances de um cruzamento, e a de ele acabar em gol.

    Exemplo:
      narrador chances cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    show_odds(CrossRequest(typed), teams, match, override, Publisher(output, prose))
