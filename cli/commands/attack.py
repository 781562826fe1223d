from narrador.cli.options.actions import DuelArguments, IntentOption, TypedPlay
from narrador.cli.running.actions import ActionOptions, act


def command(typed: DuelArguments, options: ActionOptions, intent: IntentOption = None) -> None:
    """Resolve uma jogada de ataque contra a defesa.

    Cada lado leva de 1 a 4 jogadores, pelo nome ou pela camisa. Os dados vêm nesta ordem: os
    dois do ataque, a força do ataque, os dois da defesa, a força da defesa.

    Exemplos:
      narrador ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa --dados 5,6,3,4,2,7
      narrador ataque 9 10 --contra 3 4 -t aurora -o cometa --setor int-adv --intencao chute
    """
    act(TypedPlay(typed, intent, defending=False), options)
