from typing import Annotated

from narrador.cli.options.declare import argument, flag
from narrador.cli.options.match import OrderOptions, SideArgument
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import record_order
from narrador.reading.errors import InputError, quoted
from narrador.reading.names import Names
from narrador.reading.plans import plan
from narrador.rules.orders import PlanOrder
from narrador.rules.plan import Plan
from narrador.templates.actions import between_plays


def command(
    side: SideArgument,
    options: OrderOptions,
    post: PostOptions,
    words: Annotated[
        list[str] | None, argument("TEXTO", "As instruções, nas palavras do técnico.")
    ] = None,
    clear: Annotated[bool, flag("clear", "Apaga antes todas as instruções do time.")] = False,
) -> None:
    """Mostra ou muda as instruções de um time para o técnico automático.

    Elas dizem quem chuta, quem cobra pênaltis, o estilo (cauteloso, normal ou ofensivo), quem
    poupar e quando substituir. Só muda o assunto de que o texto fala.

    Exemplos:
      narrador partida instrucoes casa
      narrador partida instrucoes casa "Pênaltis: Paulo. Sai Jorge, entra Fabinho no intervalo"
    """

    def order(names: Names) -> PlanOrder:
        team, rest = names.leading_side([side, *(words or ())])
        squad = names.game.team(team)
        # Quoted one by one they are lines; bare words make one.
        text = ("\n" if all(" " in word for word in rest) else " ").join(rest)
        read, unread = plan.read(filter(str.strip, text.splitlines()), squad)
        for line, cause in unread:
            raise InputError(f"Não entendi {quoted(line, 90)}: {cause}. Nada mudou.")
        return PlanOrder(team, plan.over(Plan() if clear else squad.plan, read))

    if words or clear:
        record_order(order, options, post)
    else:
        game = post.work.match(options.match).game
        Publisher(*post).publish(between_plays.plan_of(game, Names(game).side(side)))
