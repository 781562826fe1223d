from narrador.cli.options.dice import DiceOptions, chosen_source
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import recording
from narrador.rules.dice import RollOff
from narrador.rules.field import Side
from narrador.rules.orders import TossOrder
from narrador.rules.referee import Referee
from narrador.rules.state import Action
from narrador.templates.documents import steps, sums


def command(
    dice: DiceOptions, options: OrderOptions, prose: ProseOptions, output: OutputOptions
) -> None:
    """Sorteia a saída de bola.

    É um dado para o time da casa e um para o visitante, e de novo se der empate.

    Exemplo:
      narrador partida sorteio --dados 6,2
    """
    chosen = chosen_source(dice)
    with recording(options, Publisher(output, prose)) as session:
        if session.hides_dice(chosen):
            Referee(override=options.override).require_turn(session.game, Action.TOSS)
            session.show_check()
            return
        source = session.dice(chosen)
        step = session.resolve(TossOrder(), source, override=options.override)
        assert isinstance(step.result, RollOff)
        summary = f"sorteio: {step.after.team(step.after.starter).name} vence"
        toss = sums.roll_off(step.after, Side.HOME, step.result)
        session.record_step(steps.document("toss", summary, step, toss=toss), step, source)
