from typing import Annotated

from narrador.cli.acting import show_odds
from narrador.cli.match_options import MatchOption, OverrideFlag
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.parsing.declare import flag
from narrador.cli.requests import ShotArguments, ShotRequest
from narrador.cli.stage import TeamOptions


def command(
    typed: ShotArguments,
    teams: TeamOptions,
    prose: ProseOptions,
    output: OutputOptions,
    all_sectors: Annotated[bool, flag("all-sectors", "Compara os seis setores.")] = False,
    match: MatchOption = None,
    override: OverrideFlag = False,
) -> None:
    """As chances de um chute, de um setor ou dos seis.

    Exemplo:
      narrador chances chute Mateus -t aurora -o cometa --todos-os-setores
    """
    show_odds(
        ShotRequest(typed),
        teams,
        match,
        override,
        Publisher(output, prose),
        all_sectors=all_sectors,
    )
