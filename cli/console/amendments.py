"""Words what stands in the way of an amendment or a reprint."""

from narrador.match.entries import Undo
from narrador.match.errors import BlockedAmendmentError, NoSuchEntryError, NotAmendableError
from narrador.match.sources import MissingDieError
from narrador.reading import breaches
from narrador.reading.errors import InputError
from narrador.reading.words import DICE
from narrador.rules.referee import IllegalOrderError

_SEE_THE_LOG = "Veja os números com: narrador partida historico"


def _blocked(error: BlockedAmendmentError) -> str:
    number, game, cause = error.entry.number, error.game, error.cause
    opening = f"Nada mudou. Com essa correção, o registro nº {number}"
    if isinstance(cause, MissingDieError):
        problem = f"precisaria de um dado que não tem: {DICE[cause.need]}."
    elif isinstance(cause, IllegalOrderError):
        problem = f"ficaria fora da regra. {breaches.cause(cause.breach)}"
    else:
        problem = f"não aconteceria: a bola estaria com {game.team(game.ball.side).name}."
    if error.is_target:
        return f"{opening} {problem} Role-o e repita o comando com todos os dados em --dados."
    return (
        f"{opening} ({error.entry.account.summary}) {problem} Para corrigir mesmo assim, use "
        f"narrador desfazer --registro {number}, e repita o comando."
    )


def _not_amendable(error: NotAmendableError) -> str:
    number, entry = error.number, error.entry
    if entry is None:
        return f"A partida não tem o registro nº {number}. {_SEE_THE_LOG}"
    if entry.versions:
        why = "já é uma correção: corrija o registro original"
    elif error.stands or isinstance(entry.deed, Undo):
        why = "é de outro tipo, e este comando não o corrige"
    else:
        why = "foi anulado"
    return f"O registro nº {number} ({entry.account.summary}) {why}. {_SEE_THE_LOG}"


def about(error: InputError) -> str | None:
    match error:
        case NoSuchEntryError():
            return f"A partida não tem o registro nº {error.number}: vai do 1 ao {error.last}."
        case NotAmendableError():
            return _not_amendable(error)
        case BlockedAmendmentError():
            return _blocked(error)
    return None
