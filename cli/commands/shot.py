from narrador.cli.options.actions import ShotArguments, TypedShot
from narrador.cli.running.actions import ActionOptions, act


def command(typed: ShotArguments, options: ActionOptions) -> None:
    """Resolve um chute, uma cabeçada ou um pênalti.

    Os dados vêm nesta ordem: a força de quem finaliza, a do goleiro e, se houver rebote, um do
    ataque e um da defesa.

    Exemplos:
      narrador chute Mateus -t aurora -o cometa --setor int-adv --dados 6,3
      narrador chute Mateus -t aurora -o cometa --cabecada
    """
    act(TypedShot(typed), options)
