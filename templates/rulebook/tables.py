"""The lookup's tables, read off the engine's own so that they cannot drift."""

from collections.abc import Callable, Sequence

from ...reading import words
from ...reading.values import VALUES
from ...rules import cross, emotion, fatigue, odds, shot, special, verdict
from ...rules.dice import D8, FACES
from ...rules.field import LONGEST_MOVE
from ...rules.house import WORDING, HouseRules
from ...rules.shot import ShotOutcome
from ...rules.team import HOME_SECTORS
from ...rules.terms import RangeTable, Term, TermKind
from ..documents.sums import mobility

# The first row is the header.
Table = Sequence[Sequence[object]]


def _span(low: int, high: int | None) -> str:
    return f"{low} ou mais" if high is None else str(low) if low == high else f"{low} a {high}"


def _sectors() -> Table:
    return [("Setor", "Nome"), *words.SECTORS.items()]


def _home_sectors() -> Table:
    rows = [
        (words.POSITIONS[position] if position else "sem posição", words.SECTORS[sector])
        for position, sector in HOME_SECTORS.items()
    ]
    return [("Posição", "Setor de origem"), *rows]


def _special_moves() -> Table:
    rows = [(f"{cost} ME", words.SPECIAL_MOVES[move]) for move, cost in special.COST.items()]
    return [("Custo", "Movimento"), *rows]


def _steal_degrees() -> Table:
    rows = [
        (
            f"{degree}º",
            _span(low, high),
            words.counted(verdict.STEAL_ADVANCE[degree], "setor", "setores"),
        )
        for low, high, degree in verdict.STEAL_DEGREE.rows
    ]
    return [("Grau", "Diferença", "Avanço"), *rows]


def _shot_sectors() -> Table:
    rows = [(words.SECTORS[s], words.signed(value)) for s, value in shot.SECTOR_MODIFIER.items()]
    return [("Setor", "Na força"), *rows]


def _goal_chances() -> Table:
    def goals(modifier: int) -> str:
        outcomes = odds.shot_outcomes((Term(TermKind.SECTOR, modifier),))
        return f"{outcomes[ShotOutcome.GOAL] * D8**2} em {D8**2}"

    rows = [(words.SECTORS[sector], goals(value)) for sector, value in shot.SECTOR_MODIFIER.items()]
    return [("Setor", "Gols"), *rows]


def _strengths(title: str, names: dict[str, str]) -> Table:
    rows = [(_span(low, high), names[strength]) for low, high, strength in shot.STRENGTH.rows]
    return [("Força", title), *rows]


def _shot_results() -> Table:
    def results(force: int) -> str:
        spans: dict[str, list[list[int]]] = {}
        for keeper in FACES:
            runs = spans.setdefault(words.OUTCOMES[shot.judge(force, keeper)], [])
            if runs and runs[-1][1] == keeper - 1:
                runs[-1][1] = keeper
            else:
                runs.append([keeper, keeper])
        return "; ".join(
            f"{outcome} com {words.listing((_span(*run) for run in runs), 'ou')}"
            for outcome, runs in spans.items()
        )

    return [("Chute", "Conforme a força do goleiro"), *((f"força {f}", results(f)) for f in FACES)]


def _cross_table(title: str, table: RangeTable[cross.Landing]) -> Table:
    holders = {True: "bola do ataque", False: "bola da defesa", None: "um dado de cada time decide"}
    rows = [
        (
            _span(low, high),
            f"{words.OUTCOMES[landing.outcome]}; "
            + ("segue a finalização" if landing.shot else holders[landing.attack_keeps])
            + f", {words.in_sector(landing.sector)}",
        )
        for low, high, landing in table.rows
    ]
    return [("Dado", title), *rows]


def _fatigue() -> Table:
    rows = [
        (_span(low, high), penalty or "nenhuma", mobility(low))
        for low, high, penalty in reversed(fatigue.PENALTY.rows)
    ]
    return [("PC", "Penalidade", "Movimento"), *rows]


def _move_prices() -> Table:
    (_, tired, _), (fresh, _, _) = fatigue.FREE_SECTORS.rows
    rows = [
        (
            words.counted(sectors, "setor", "setores"),
            *(f"custa {fatigue.price(pc or 0, sectors, HouseRules())}" for pc in (fresh, tired)),
        )
        for sectors in range(1, LONGEST_MOVE + 1)
    ]
    return [("Percurso", f"Com {fresh} PC ou mais", f"Com {tired} PC ou menos"), *rows]


def _emotion() -> Table:
    rows = [(f"CE {ce}", words.signed(value)) for ce, value in emotion.MODIFIER.items()]
    return [("Jogador", "No CE do time"), *rows]


def _house_rules() -> Table:
    rows = []
    for key, default in HouseRules._field_defaults.items():
        choices = [aliases[0] for aliases in VALUES.get(f"house.{key}", {}).values()]
        usual, other = choices or (default, "outro número")
        effect = WORDING[key].sentence.format(value="esse número")
        rows.append((VALUES["house rule"][key][0], f"o padrão é {usual}; com {other}, {effect}"))
    return [("Chave", "Valores"), *rows]


TABLES: dict[str, Callable[[], Table]] = {
    "sectors": _sectors,
    "home_sectors": _home_sectors,
    "special_moves": _special_moves,
    "steal_degrees": _steal_degrees,
    "shot_sectors": _shot_sectors,
    "goal_chances": _goal_chances,
    "shot_strengths": lambda: _strengths("Chute", words.SHOT_STRENGTHS),
    "keeper_reactions": lambda: _strengths("O goleiro", words.KEEPER_REACTIONS),
    "shot_results": _shot_results,
    "cross_attack": lambda: _cross_table("Se o ataque venceu", cross.ATTACK_WON),
    "cross_defense": lambda: _cross_table("Se a defesa venceu", cross.DEFENSE_WON),
    "fatigue": _fatigue,
    "move_prices": _move_prices,
    "emotion": _emotion,
    "house_rules": _house_rules,
}
