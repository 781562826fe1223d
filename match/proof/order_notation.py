"""An order, as the first field of a line. Reading raises ValueError or LookupError."""

from collections.abc import Iterable

from narrador.match.proof import adjust_notation, plan_notation
from narrador.match.proof import vocabulary as v
from narrador.match.proof.shirts import Shirts
from narrador.rules import orders as o
from narrador.rules.discipline import offending_side
from narrador.rules.field import Sector, Side
from narrador.rules.state import Game
from narrador.rules.terms import Term, TermKind

TACKLE = "roubada"
# Stands for a keeper whom the order leaves to the game.
_ANY_KEEPER = "goleiro"
_IN_PLAY = "na jogada"


def _party(shirts: Shirts, players: Iterable[int], bonuses: Iterable[Term]) -> str:
    return " ".join([shirts.of(players) or _ANY_KEEPER, *(f"{t.value:+}" for t in bonuses)])


def _action(order: o.ActionOrder, game: Game, *, as_tackle: bool) -> list[str]:
    side = game.ball.side
    if isinstance(order, o.ShotOrder):
        attack = o.Named((order.shooter,), order.bonuses)
        defense = o.Named(() if order.keeper is None else (order.keeper,), order.keeper_bonuses)
        verb, rest = "chute", [v.SHOTS[order.kind]] if order.kind else []
    else:
        attack, defense, verb, rest = order.attack, order.defense, "cruzamento", []
    if isinstance(order, o.PlayOrder):
        verb, rest = "ataque", [v.INTENTS[order.intent], *[TACKLE] * as_tackle]
    ours = _party(Shirts(game.team(side)), *attack)
    theirs = _party(Shirts(game.team(side.other)), *defense)
    return [f"{verb} {v.SIDES[side]} {ours} contra {theirs}", *rest]


def _of_a_team(
    order: o.SpendOrder | o.MoveOrder | o.SubOrder | o.PlanOrder, game: Game
) -> list[str]:
    side, shirts = v.SIDES[order.side], Shirts(game.team(order.side))
    if isinstance(order, o.SpendOrder):
        player = "" if order.player is None else f" {shirts[order.player]}"
        moves = [v.MOVES[move] for move in order.moves]
        return [f"especial {side}{player}", *moves, *[_IN_PLAY] * order.force_in_play]
    if isinstance(order, o.MoveOrder):
        return [f"desloca {side} {shirts[order.player]} {order.sector}"]
    if isinstance(order, o.SubOrder):
        return [f"troca {side} sai {shirts[order.leaving]} entra {shirts[order.entering]}"]
    return [f"instruções {side}", *plan_notation.write(order.plan, shirts)]


def _clauses(order: o.Order, game: Game, *, as_tackle: bool) -> list[str]:
    match order:
        case o.PlayOrder() | o.CrossOrder() | o.ShotOrder():
            return _action(order, game, as_tackle=as_tackle)
        case o.SpendOrder() | o.MoveOrder() | o.SubOrder() | o.PlanOrder():
            return _of_a_team(order, game)
        case o.FoulOrder(player, card):
            side = offending_side(game)
            who = "" if player is None else f" {v.SIDES[side]} {Shirts(game.team(side))[player]}"
            return [f"falta{who}", *([v.CARDS[card]] if card else [])]
        case o.AdjustOrder():
            return ["ajuste", *adjust_notation.write(order, game)]
        case o.KickoffOrder(side):
            return [f"saída {v.SIDES[side]}"]
        case o.EndOrder(walkover):
            return [f"fim WO {v.SIDES[walkover]}" if walkover else "fim"]
    return [v.PERIODS[order]]


def write(order: o.Order, game: Game, *, as_tackle: bool = False) -> str:
    """`game` is the one that the order was given in."""
    return ", ".join(_clauses(order, game, as_tackle=as_tackle))


def _read_party(words: list[str], shirts: Shirts) -> o.Named:
    bonuses = tuple(Term(TermKind.BONUS, int(word)) for word in words if word[0] in "+-")
    names = (word for word in words if word[0] not in "+-" and word != _ANY_KEEPER)
    return o.Named(shirts.players(names), bonuses)


def _read_action(verb: str, side: Side, words: list[str], rest: list[str], game: Game) -> o.Order:
    middle = words.index("contra")
    attack = _read_party(words[:middle], Shirts(game.team(side)))
    defense = _read_party(words[middle + 1 :], Shirts(game.team(side.other)))
    if verb == "cruzamento":
        return o.CrossOrder(attack, defense)
    if verb != "chute":
        return o.PlayOrder(attack, defense, v.meaning(v.INTENTS, rest[0]))
    kind = v.meaning(v.SHOTS, rest[0]) if rest else None
    keeper = next(iter(defense.players), None)
    return o.ShotOrder(attack.players[0], keeper, kind, attack.bonuses, defense.bonuses)


def _read_card(rest: list[str]) -> o.Card | None:
    return v.meaning(v.CARDS, rest[0]) if rest else None


def _read_sided(verb: str, side: Side, words: list[str], rest: list[str], game: Game) -> o.Order:
    shirts = Shirts(game.team(side))
    match verb, *words:
        case ["ataque" | "cruzamento" | "chute", *_]:
            return _read_action(verb, side, words, rest, game)
        case ["especial", *_]:
            moves = tuple(v.meaning(v.MOVES, word) for word in rest if word != _IN_PLAY)
            player = shirts.player(words[0]) if words else None
            return o.SpendOrder(side, moves, player, _IN_PLAY in rest)
        case ["desloca", name, sector]:
            return o.MoveOrder(side, shirts.player(name), Sector(sector))
        case ["troca", "sai", leaving, "entra", entering]:
            return o.SubOrder(side, shirts.player(leaving), shirts.player(entering))
        case ["instruções"]:
            return o.PlanOrder(side, plan_notation.read(rest, shirts))
        case ["falta", name]:
            return o.FoulOrder(shirts.player(name), _read_card(rest))
        case ["saída"]:
            return o.KickoffOrder(side)
    raise ValueError(verb)


def read(field: str, game: Game) -> o.Order:
    """`game` gives the squads only: the field names its sides."""
    head, *rest = field.split(", ")
    match head.split():
        case ["ajuste"]:
            return adjust_notation.read(rest, game)
        case ["falta"]:
            return o.FoulOrder(None, _read_card(rest))
        case ["fim"]:
            return o.EndOrder()
        case ["fim", "WO", side]:
            return o.EndOrder(v.meaning(v.SIDES, side))
        case [verb, side, *words]:
            return _read_sided(verb, v.meaning(v.SIDES, side), words, rest, game)
    return v.meaning(v.PERIODS, head)
