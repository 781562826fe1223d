from narrador.cli.options.actions import DuelArguments, IntentOption, TypedPlay
from narrador.cli.running.actions import ActionOptions, act


def command(typed: DuelArguments, options: ActionOptions, intent: IntentOption = None) -> None:
    """Resolve a mesma jogada, vista e narrada pela defesa.

    Aqui vêm primeiro os defensores, e --time e --setor são os deles. Os dados continuam na
    ordem de sempre: primeiro os três do ataque, depois os três da defesa.

    Exemplo:
      narrador roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    act(TypedPlay(typed, intent, defending=True), options)
