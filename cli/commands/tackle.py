from narrador.cli.acting import act
from narrador.cli.dice.options import DiceOptions, ManagersDice
from narrador.cli.match_options import OrderOptions
from narrador.cli.output.options import OutputOptions, ProseOptions
from narrador.cli.requests import DuelArguments, IntentOption, PlayRequest
from narrador.cli.stage import TeamOptions


def command(
    typed: DuelArguments,
    teams: TeamOptions,
    dice: DiceOptions,
    managers: ManagersDice,
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
    intent: IntentOption = None,
) -> None:
    """Resolve a mesma jogada, vista e narrada pela defesa.

    Aqui vêm primeiro os defensores, e --time e --setor são os deles. Os dados continuam na
    ordem de sempre: primeiro os três do ataque, depois os três da defesa.

    Exemplo:
      narrador roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    act(PlayRequest(typed, intent, defending=True), teams, (dice, managers), options, prose, output)
