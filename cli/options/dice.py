"""The dice options, and the source that they choose."""

from pathlib import Path
from typing import Annotated, NamedTuple

from narrador.cli.options.declare import option
from narrador.match.sources import Die, Generated, Given, Source
from narrador.reading import files, values
from narrador.reading.dice import typed
from narrador.reading.errors import InputError
from narrador.rules.dice import Need

_SECTION = "Dados (sem estas opções, o programa rola)"
_LARGEST_SEED = 10**20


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


class _Pasted(Given):
    """Also knows which die the forum rolled: a d6 shows only faces that a d8 has too."""

    def __init__(self, dice: list[Die], attack: list[int], defense: list[int]) -> None:
        kind = "typed" if attack or defense else "pasted"
        super().__init__(kind, [die.face for die in dice], attack, defense)
        self.sizes = iter([die.sides for die in dice])

    def _next(self, need: Need, sides: int) -> int:
        rolled = 0 if need in self.routes else next(self.sizes, 0)
        if rolled and rolled != sides:
            raise InputError(f"A mensagem do fórum traz um d{rolled}, e o lance pede um d{sides}.")
        return super()._next(need, sides)


def chosen_source(options: DiceOptions, managers: ManagersDice | None = None) -> Source | None:
    """None if no dice option was given."""
    managers = managers or ManagersDice()
    shared = typed.parse(options.dice, "--dados")
    attack = typed.parse(managers.attack_dice, "--dados-ataque")
    defense = typed.parse(managers.defense_dice, "--dados-defesa")
    if options.seed is not None:
        if shared or attack or defense or options.dice_from is not None:
            raise InputError("--semente rola os dados; não a use junto com dados já rolados.")
        return Generated(values.integer(options.seed, "--semente", -_LARGEST_SEED, _LARGEST_SEED))
    if options.dice_from is None:
        return Given("typed", shared, attack, defense) if shared or attack or defense else None
    if shared:
        raise InputError("Use --dados ou --dados-de, e não os dois: a ordem ficaria em dúvida.")
    from narrador.reading.dice import pasted

    message = files.read_text(Path(options.dice_from), "a mensagem de dados")
    name = "entrada padrão" if options.dice_from == "-" else options.dice_from
    return _Pasted(pasted.parse(message, name), attack, defense)
