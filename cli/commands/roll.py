from typing import Annotated

from narrador.cli.options.declare import argument, option
from narrador.cli.options.dice import DiceOptions, chosen_source
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.match.sources import Generated, tell_left_over
from narrador.reading import house_rules, values
from narrador.reading.dice import notation
from narrador.reading.errors import InputError
from narrador.rules import expression
from narrador.templates.documents import free_roll, sums


def command(
    dice: DiceOptions,
    options: RecordOptions,
    prose: ProseOptions,
    output: OutputOptions,
    words: Annotated[list[str] | None, argument("ROLAGEM", "O que rolar. O padrão é 1d8.")] = None,
    label: Annotated[str | None, option("label", "TEXTO", "Para que é a rolagem.")] = None,
    rules: RulesOption = None,
) -> None:
    """Rola dados avulsos e mostra cada um.

    Aceita somas e subtrações de dados e números. kh e kl ficam com os maiores ou os menores; dh
    e dl descartam os maiores ou os menores. Só entra na partida se você escrever --partida.

    Exemplos:
      narrador rolar 2d8+8 --rotulo "Ataque do Paulo"
      narrador rolar 4d8kh2 -1
    """
    written, parts = notation.parse(" ".join(words or ["1d8"]))
    title = values.label(label or "", "--rotulo")
    publisher = Publisher(output, prose)
    chosen = chosen_source(dice)
    if options.match is None:
        source = chosen or Generated()
        roll = expression.roll(parts, source)
        document = free_roll.document(written, roll, title, house_rules.load(rules), None)
        tell_left_over(source)
        publisher.publish(document | sums.dice(source) | {"dry_run": options.dry_run})
        return
    if rules is not None:
        raise InputError("--regras não se usa em partida, que já tem as suas.")
    from narrador.cli.running.recording import recording

    with recording(options, publisher) as session:
        if session.hides_dice(chosen):
            session.show_check()
            return
        source, game = session.dice(chosen), session.game
        document = free_roll.document(
            written, expression.roll(parts, source), title, game.house, game
        )
        session.record(document, session.state, source)
