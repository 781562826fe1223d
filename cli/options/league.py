"""The options that league commands share."""

from typing import Annotated, NamedTuple

from narrador.cli.options.declare import argument, option
from narrador.cli.options.match import DryRunFlag
from narrador.league.records import Regulations, Tiebreak
from narrador.reading import values
from narrador.reading.errors import InputError

MAX_BUDGET = 100_000
_SECTION = "Regulamento"
LeagueOption = Annotated[
    str | None, option("league", "ARQUIVO", "O arquivo da liga, se não for campeonato.liga.")
]
PairArgument = Annotated[list[str], argument("CASA FORA", "Os dois times, o da casa primeiro.")]
RoundOption = Annotated[
    str | None, option("round", "N", "A rodada ou a fase, se os dois se enfrentam mais de uma vez.")
]


class LeagueOptions(NamedTuple):
    league: LeagueOption = None
    dry_run: DryRunFlag = False


class RegulationOptions(NamedTuple):
    tiebreaks: Annotated[
        str | None,
        option(
            "tiebreaks",
            "A,B",
            "A ordem dos desempates. O padrão é vitorias,saldo,gols,confronto,cartoes.",
            _SECTION,
        ),
    ] = None
    red_ban: Annotated[
        str | None,
        option("red-ban", "N", "Jogos de suspensão por vermelho. O padrão é 1.", _SECTION),
    ] = None
    yellow_limit: Annotated[
        str | None,
        option("yellow-limit", "N", "Amarelos que suspendem. O padrão é 3; 0 desliga.", _SECTION),
    ] = None
    budget: Annotated[
        str | None,
        option("budget", "N", "Teto de HA + CE + PC de cada ficha; 0 tira o teto.", _SECTION),
    ] = None

    def over(self, old: Regulations) -> Regulations:
        if self.tiebreaks is not None:
            words = self.tiebreaks.replace(",", " ").split()
            named = tuple(
                Tiebreak(values.choice(word, "tiebreak", "--desempate")) for word in words
            )
            if not named or len(set(named)) < len(named):
                raise InputError("--desempate: cite cada critério uma vez, como em saldo,gols.")
            old = old._replace(tiebreaks=named)
        if self.red_ban is not None:
            old = old._replace(red_ban=values.integer(self.red_ban, "--suspensao-vermelho", 0, 99))
        if self.yellow_limit is not None:
            old = old._replace(yellow_limit=values.integer(self.yellow_limit, "--amarelos", 0, 99))
        if self.budget is not None:
            old = old._replace(
                budget=values.integer(self.budget, "--orcamento", 0, MAX_BUDGET) or None
            )
        return old
