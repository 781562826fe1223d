from narrador.cli.acting import act
from narrador.cli.dice.options import DiceOptions, ManagersDice
from narrador.cli.match_options import OrderOptions
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.requests import CrossRequest, DuelArguments
from narrador.cli.stage import TeamOptions


def command(
    typed: DuelArguments,
    teams: TeamOptions,
    dice: DiceOptions,
    managers: ManagersDice,
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """Resolve um cruzamento ou um escanteio.

    Vão para a área até 4 atacantes e até 5 defensores, além do goleiro. Os dados são os seis de
    uma jogada, mais um para a tabela e, se a bola passar da segunda trave, um de cada time.

    Exemplo:
      narrador cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    act(CrossRequest(typed), teams, (dice, managers), options, prose, output)
