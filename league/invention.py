"""Invents a squad that spends a budget exactly."""

from random import Random

from ..rules.team import MAX_STARTERS

_SHIRTS = (1, 2, 3, 4, 6, 5, 8, 10, 7, 9, 11, 12, 13, 14, 15)
_POSITIONS = "GO LT ZG ZG LT VO ME ME ME AT AT GO ZG ME AT"
_MEN = (
    "Adão Alex Almir Assis Batista Beto Biro Branco Cacá Cláudio Danilo Deco Dida Edson Élder "
    "Fábio Gérson Gil Hugo Índio Ivan Jair Josué Juca Kadu Leandro Lúcio Luís Márcio Mauro "
    "Nelsinho Neto Nilton Odair Oscar Pará Pepe Piauí Ramon Renan Rivaldo Sandro Silas Téo Tico "
    "Toninho Valdo Vavá Wilson Xande Zito"
)
_WOMEN = (
    "Adriana Aline Andreia Bárbara Bia Bruna Camila Carol Cida Dani Débora Duda Elaine Érica Fabi "
    "Flávia Gabi Gisele Helô Ingrid Isa Jaque Joana Júlia Kátia Keila Lari Leila Lívia Luana Maíra "
    "Michele Mônica Nanda Natália Nina Pati Poliana Rafa Raquel Rosana Sissi Solange Suzana Tainá "
    "Tânia Thaís Valéria Vivi Yara Zilda"
)
_CLUBS = ("Unidos", "Estrela", "Operário", "Independente", "Juventude", "Recreativo", "Flor")
_PLACES = ("da Serra", "do Vale", "da Ilha", "do Cerrado", "da Ponte", "do Sertão", "da Lagoa")
# Each stat's least and most, and its usual size in a sample squad.
_STATS = {"HA": (1, 9, 4), "CE": (1, 5, 3), "PC": (1, 15, 10)}
_USUAL = sum(usual for _, _, usual in _STATS.values())
LEAST_BUDGET = MAX_STARTERS * len(_STATS)
USUAL_BUDGET = len(_SHIRTS) * _USUAL
MOST_BUDGET = len(_SHIRTS) * sum(most for _, most, _ in _STATS.values())


def _stats(size: int, budget: int, random: Random) -> list[dict[str, int]]:
    """Each point goes to the stat that is furthest below its share. Starters get more HA."""
    players = [{name: least for name, (least, _, _) in _STATS.items()} for _ in range(size)]
    shares: dict[tuple[int, str], float] = {}
    for index in range(size):
        talent = random.uniform(0.7, 1.5) if index < MAX_STARTERS else random.uniform(0.6, 1)
        luck = {"HA": talent, "CE": random.uniform(0.8, 1.3), "PC": random.uniform(0.9, 1.1)}
        shares |= {(index, name): usual * luck[name] for name, (_, _, usual) in _STATS.items()}
    for _ in range(min(budget, MOST_BUDGET) - size * len(_STATS)):
        room = ((i, name) for i, name in shares if players[i][name] < _STATS[name][1])
        index, name = min(room, key=lambda key: (players[key[0]][key[1]] + 0.5) / shares[key])
        players[index][name] += 1
    return players


def sheet(name: str | None, budget: int, seed: int, *, women: bool) -> str:
    random = Random(str(seed))
    size = len(_SHIRTS) if budget >= USUAL_BUDGET // 2 else MAX_STARTERS
    names = random.sample((_WOMEN if women else _MEN).split(), size)
    lines = [
        f"{shirt} {position} {player} ({', '.join(f'{stat} {n}' for stat, n in stats.items())})"
        for shirt, position, player, stats in zip(
            _SHIRTS, _POSITIONS.split(), names, _stats(size, budget, random), strict=False
        )
    ]
    title = f"Time: {name or f'{random.choice(_CLUBS)} {random.choice(_PLACES)}'}"
    bench = ["", "Reservas", *lines[MAX_STARTERS:]] if lines[MAX_STARTERS:] else []
    return "\n".join([title, *["Time feminino"] * women, "", *lines[:MAX_STARTERS], *bench])
