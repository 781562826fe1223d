"""The dice options, and the source that they choose."""

from pathlib import Path
from typing import Annotated, NamedTuple

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import option
from narrador.match.sources import Generated, Given, Source
from narrador.reading import values
from narrador.reading.dice import notation
from narrador.reading.errors import InputError

_SECTION = "Dados (sem estas opções, o programa rola)"
LARGEST_SEED = 10**20
# A seed that nobody gave is drawn below this, to be easy to copy.
SEEDS_DRAWN = 1_000_000


class DiceOptions(NamedTuple):
    dice: Annotated[
        list[str] | None,
        option("dice", "5,5,3", "Os dados rolados no fórum, na ordem do lance.", _SECTION),
    ] = None
    dice_from: Annotated[
        str | None,
        option(
            "dice-from",
            "ARQUIVO",
            "Lê os dados da mensagem de rolagem do fórum, colada em um arquivo (ou -, para a "
            "entrada padrão).",
            _SECTION,
        ),
    ] = None
    seed: Annotated[
        str | None,
        option("seed", "N", "Dados que se repetem, para ensaiar. Não vale em partida.", _SECTION),
    ] = None


class ManagersDice(NamedTuple):
    attack_dice: Annotated[
        list[str] | None, option("attack-dice", "5,5,3", "Só os dados de quem ataca.", _SECTION)
    ] = None
    defense_dice: Annotated[
        list[str] | None, option("defense-dice", "4,4,7", "Só os dados de quem defende.", _SECTION)
    ] = None


def chosen_source(
    work: Workspace, options: DiceOptions, managers: ManagersDice | None = None
) -> Source | None:
    """None if no dice option was given."""
    managers = managers or ManagersDice()
    shared = notation.faces(options.dice, "--dados")
    attack = notation.faces(managers.attack_dice, "--dados-ataque")
    defense = notation.faces(managers.defense_dice, "--dados-defesa")
    if options.seed is not None:
        if shared or attack or defense or options.dice_from is not None:
            raise InputError("--semente rola os dados; não a use junto com dados já rolados.")
        return Generated(values.integer(options.seed, "--semente", -LARGEST_SEED, LARGEST_SEED))
    if options.dice_from is None:
        return Given(shared, attack, defense) if shared or attack or defense else None
    if shared:
        raise InputError("Use --dados ou --dados-de, e não os dois: a ordem ficaria em dúvida.")
    from narrador.match.forum_dice import ForumDice
    from narrador.reading.dice import pasted
    from narrador.reading.thread import load

    message = work.read_text(Path(options.dice_from), "a mensagem de dados")
    name = "entrada padrão" if options.dice_from == "-" else options.dice_from
    return ForumDice(pasted.in_posts(load.dice_posts(message, name), name), attack, defense)
