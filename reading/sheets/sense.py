"""Checks a squad for sense: errors for what cannot be played, notices for what looks misread."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrador.reading.errors import quoted
from narrador.reading.sheets import positions
from narrador.reading.sheets.draft import Draft
from narrador.reading.sheets.entry import Entry
from narrador.reading.sheets.vocabulary import NAME_PARTICLES, STATS
from narrador.reading.text import fold, spelling
from narrador.reading.words import abridged
from narrador.rules.team import MAX_STARTERS, Player, Position

_SHOWN_IN_A_NOTICE = 5
_USUAL_SPREAD = 5
_MOST_IN_ONE_POSITION = 7
_NAME_SIGNS = " .-'’‘`´\"“”"


def check(entries: list[Entry], players: list[Player], draft: Draft) -> None:
    starters = sum(not player.reserve for player in players)
    if not players and not draft.problems:
        draft.problem(None, "não há nenhum jogador. Escreva um por linha, como ME Paulo (HA 4)")
    elif starters > MAX_STARTERS:
        draft.problem(
            None,
            f"há {starters} titulares, e o máximo é {MAX_STARTERS}. Ponha os reservas abaixo de "
            'uma linha "Reservas" ou, em tabela, escreva "sim" em uma coluna "reserva"',
        )
    elif players and not starters:
        draft.problem(None, "todos os jogadores estão como reservas; falta marcar os titulares")
    numbers: dict[str, list[int | None]] = {}
    for entry, player in zip(entries, players, strict=True):
        taken = numbers.setdefault(spelling(player.name), [])
        if player.name and taken and (player.number in taken or None in (*taken, player.number)):
            entry.problem(f"há outro {entry.shown} na ficha. Dê a cada um o seu número de camisa")
        taken.append(player.number)


def some(items: list[str]) -> str:
    return abridged(items, _SHOWN_IN_A_NOTICE)


def _oddity(name: str) -> str:
    """What in a name suggests that it swallowed something else."""
    words = name.split()
    if any(map(str.isnumeric, name)):
        return "um número"
    if any(fold(word) in STATS and word != "Cê" for word in words):
        return "o nome de um atributo"
    if len(words) > 1 and not name.isupper():
        if any(w.isupper() and positions.is_unmistakable(w) for w in words):
            return "a sigla de uma posição"
        if "e" in words:
            return 'um "e", como se fossem dois jogadores'
        if not name.islower() and any(w.islower() and w not in NAME_PARTICLES for w in words):
            return "uma palavra em minúsculas"
    signs = (c for c in name.replace(", Jr", "") if not c.isalpha())
    return "sinais estranhos" if any(sign not in _NAME_SIGNS for sign in signs) else ""


def _far_figures(players: Sequence[Player]) -> Iterator[str]:
    """A lost separator or a slip of the finger makes 42 of a 4."""
    middle = (len(players) - 1) // 2
    ha, pc = sorted(p.ha for p in players)[middle], sorted(p.pc for p in players)[middle]
    for player in players:
        if player.ha > ha + max(ha, _USUAL_SPREAD) or 4 * player.ha < ha:
            yield f"confira o HA de {player.name}: {player.ha} fica longe do HA dos outros"
        if player.pc > 3 * max(pc, 2 * _USUAL_SPREAD):
            yield f"confira o PC de {player.name}: {player.pc} fica longe do PC dos outros"


def _line_up(players: Sequence[Player]) -> Iterator[str]:
    unplaced = [player.name for player in players if player.position is None]
    if 0 < len(unplaced) < len(players):
        count = f"{len(unplaced)} jogadores: " if len(unplaced) > _SHOWN_IN_A_NOTICE else ""
        yield f"não achei a posição de {count}{some(unplaced)}"
    starters = [player for player in players if not player.reserve]
    keepers = [player.name for player in starters if player.position is Position.KEEPER]
    if len(keepers) > 1:
        yield f"há {len(keepers)} goleiros entre os titulares: {some(keepers)}"
    elif not keepers and len(starters) == MAX_STARTERS:
        yield "não achei o goleiro entre os titulares"
    position, most = Counter(player.position for player in starters).most_common(1)[0]
    if position and most > _MOST_IN_ONE_POSITION:
        yield f"confira as posições: há {most} titulares como {position}"
    if len(starters) < MAX_STARTERS:
        yield (
            f"a ficha tem só {len(starters)} dos {MAX_STARTERS} titulares, e o CE do time conta "
            "apenas quem está nela"
        )
    shirts = Counter(player.number for player in players if player.number is not None)
    if shared := [str(number) for number, count in shirts.items() if count > 1]:
        yield f"há número de camisa repetido: {some(shared)}"


def doubts(players: Sequence[Player]) -> Iterator[str]:
    yield from _line_up(players)
    yield from _far_figures(players)
    unnumbered = [player.name for player in players if player.number is None]
    for name in unnumbered if 3 * len(unnumbered) < len(players) else ():
        if name[1:2] in (".", " "):
            yield f"confira o nome de {quoted(name)}: há uma letra no lugar do número da camisa"
    odd: dict[str, list[str]] = {}
    for player in players:
        odd.setdefault(_oddity(player.name), []).append(quoted(player.name))
    yield from (f"confira o nome de {some(names)}: há {why}" for why, names in odd.items() if why)
