from typing import Annotated

from narrador.cli.options.actions import ShotArguments, TypedShot
from narrador.cli.options.declare import flag
from narrador.cli.running.actions import OddsOptions, show_odds


def command(
    typed: ShotArguments,
    options: OddsOptions,
    all_sectors: Annotated[bool, flag("all-sectors", "Compara os seis setores.")] = False,
) -> None:
    """As chances de um chute, de um setor ou dos seis.

    Exemplo:
      narrador chances chute Mateus -t aurora -o cometa --todos-os-setores
    """
    show_odds(TypedShot(typed), options, all_sectors=all_sectors)
