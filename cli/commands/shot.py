from narrador.cli.acting import act
from narrador.cli.dice.options import DiceOptions, ManagersDice
from narrador.cli.match_options import OrderOptions
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.requests import ShotArguments, ShotRequest
from narrador.cli.stage import TeamOptions


def command(
    typed: ShotArguments,
    teams: TeamOptions,
    dice: DiceOptions,
    managers: ManagersDice,
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Resolve um chute, uma cabeçada ou um pênalti.

    Os dados vêm nesta ordem: a força de quem finaliza, a do goleiro e, se houver rebote, um do
    ataque e um da defesa.

    Exemplos:
      narrador chute Mateus -t aurora -o cometa --setor int-adv --dados 6,3
      narrador chute Mateus -t aurora -o cometa --cabecada
    """
    act(ShotRequest(typed), teams, (dice, managers), options, prose, output)
