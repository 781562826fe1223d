"""Plays, crosses and shots."""

from collections.abc import Iterable

from ...match.entries import Event, Telling
from ...match.proof.vocabulary import SIDES, Shirts, meaning
from ...reading.words import KEEPER_REACTIONS, OUTCOMES, SHOT_STRENGTHS, SHOTS, label
from ...rules import orders as o
from ...rules.cross import CrossResult
from ...rules.dice import RollOff
from ...rules.duel import DuelResult
from ...rules.engine import Step
from ...rules.field import Sector, Side
from ...rules.shot import STRENGTH, ShotOutcome, ShotResult
from ...rules.state import Game, ShotKind
from ...rules.terms import Term, TermKind
from ..documents import sums
from ..documents.frame import Document
from ..documents.situation import kick_by_kick
from .command_lines import (
    keeper_words,
    options,
    typed_name,
    typed_names,
    value_word,
)
from .kind import Kind, step_frame

TACKLE = "roubada"
# Stands for a keeper whom the order leaves to the game.
_ANY_KEEPER = "goleiro"
_SHOOTER = "finaliza"
_INTENTS = {
    o.Intent.ADVANCE: "avançar",
    o.Intent.CARRY: "conduzir",
    o.Intent.SHOT: "chutar",
    o.Intent.CROSS: "cruzar",
    o.Intent.HOLD: "segurar",
    o.Intent.BACK: "recuar",
}
_SHOTS = {
    ShotKind.KICK: "normal",
    ShotKind.HEADER: "cabeçada",
    ShotKind.SPECTACULAR: "espetacular",
    ShotKind.PENALTY: "pênalti",
}


def _bonuses(own: Iterable[Term], rivals: Iterable[Term]) -> list[str]:
    return [
        word
        for option, terms in (("--bonus", own), ("--bonus-adversario", rivals))
        for term in terms
        for word in (option, f"{term.value}:{term.label}" if term.label else str(term.value))
    ]


def _against(
    game: Game, attack: o.Named, defense: o.Named, *, as_tackle: bool = False
) -> list[str]:
    sides = [(game.ball.side, attack), (game.ball.side.other, defense)]
    (side, own), (other, rivals) = reversed(sides) if as_tackle else sides
    names = [
        typed_names(game, side, own.players),
        "--contra",
        typed_names(game, other, rivals.players),
    ]
    return [*names, *_bonuses(own.bonuses, rivals.bonuses)]


def _parties(game: Game, attack: o.Named, defense: o.Named) -> str:
    def party(side: Side, named: o.Named) -> str:
        players = Shirts(game.team(side)).of(named.players) or _ANY_KEEPER
        return " ".join([players, *(f"{term.value:+}" for term in named.bonuses)])

    side = game.ball.side
    return f"{SIDES[side]} {party(side, attack)} contra {party(side.other, defense)}"


def _read_parties(words: list[str], game: Game) -> tuple[o.Named, o.Named]:
    def party(side: Side, words: list[str]) -> o.Named:
        bonuses = tuple(Term(TermKind.BONUS, int(word)) for word in words if word[0] in "+-")
        names = (word for word in words if word[0] not in "+-" and word != _ANY_KEEPER)
        return o.Named(Shirts(game.team(side)).players(names), bonuses)

    side, middle = meaning(SIDES, words[0]), words.index("contra")
    return party(side, words[1:middle]), party(side.other, words[middle + 1 :])


def _duel(kind: str, title: str, step: Step, duel: DuelResult, event: Event) -> Document:
    upshot = event.entry.facts.upshot
    assert upshot is not None
    attack, defense = sums.throw(step.before, duel.attack), sums.throw(step.before, duel.defense)
    summary = (
        f"{title} de {attack['team']}, {attack['principal']} contra {defense['principal']}, "
        f"{attack['total']} x {defense['total']}: {OUTCOMES[upshot.outcome]}"
    )
    return {
        **step_frame(kind, summary, step),
        "outcome": upshot.outcome,
        "steal_degree": duel.verdict.steal_degree,
        "attack": attack,
        "defense": defense,
        "attack_won": upshot.attack_won,
        "margin": abs(duel.attack.total - duel.defense.total),
        "by_double": duel.verdict.by_double,
        "possible_foul": upshot.possible_foul,
    }


def _loose_ball(step: Step, rolled: RollOff | None) -> Document | None:
    return sums.roll_off(step.before, step.before.ball.side, rolled) if rolled else None


class Play(Kind[o.PlayOrder]):
    order, verb = o.PlayOrder, "ataque"

    def document(self, order: o.PlayOrder, step: Step, event: Event) -> Document:
        assert isinstance(step.result, DuelResult)
        kind = "tackle" if event.entry.facts.telling.as_tackle else "attack"
        shared = _duel(kind, "jogada", step, step.result, event)
        team, sector = step.before.team(step.before.ball.side), step.before.ball.sector
        shooter = None if order.shooter is None else label(team, order.shooter)
        return {**shared, "intent": order.intent, "sector": sector, "named_shooter": shooter}

    def command(self, order: o.PlayOrder, game: Game, telling: Telling) -> list[str]:
        intent = order.intent is not o.Intent.ADVANCE and value_word("intent", order.intent)
        sides = _against(game, order.attack, order.defense, as_tackle=telling.as_tackle)
        shooter = order.shooter is not None and typed_name(game, game.ball.side, order.shooter)
        return [
            "roubada" if telling.as_tackle else "ataque",
            *sides,
            *options(("--intencao", intent), ("--chutador", shooter)),
        ]

    def clauses(self, order: o.PlayOrder, game: Game, telling: Telling) -> list[str]:
        parties = _parties(game, order.attack, order.defense)
        shirts = Shirts(game.team(game.ball.side))
        shooter = [] if order.shooter is None else [f"{_SHOOTER} {shirts[order.shooter]}"]
        return [parties, _INTENTS[order.intent], *shooter, *[TACKLE] * telling.as_tackle]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.PlayOrder:
        shirts = Shirts(game.team(meaning(SIDES, words[0])))
        named = (shirts.player(c.split()[1]) for c in rest if c.startswith(f"{_SHOOTER} "))
        intent = meaning(_INTENTS, rest[0])
        return o.PlayOrder(*_read_parties(words, game), intent, next(named, None))


class Cross(Kind[o.CrossOrder]):
    order, verb = o.CrossOrder, "cruzamento"

    def document(self, order: o.CrossOrder, step: Step, event: Event) -> Document:
        result = step.result
        assert isinstance(result, CrossResult)
        return {
            **_duel("cross", "cruzamento", step, result.duel, event),
            "sector": Sector.GA_ADV,
            "table_die": result.table_die,
            "loose_ball": _loose_ball(step, result.loose_ball),
        }

    def command(self, order: o.CrossOrder, game: Game, telling: Telling) -> list[str]:
        return ["cruzamento", *_against(game, *order)]

    def clauses(self, order: o.CrossOrder, game: Game, telling: Telling) -> list[str]:
        return [_parties(game, *order)]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.CrossOrder:
        return o.CrossOrder(*_read_parties(words, game))


class Shot(Kind[o.ShotOrder]):
    order, verb = o.ShotOrder, "chute"

    def document(self, order: o.ShotOrder, step: Step, event: Event) -> Document:
        result = step.result
        assert isinstance(result, ShotResult)
        game, aim, side = step.before, result.aim, result.aim.ball.side
        by_skill = game.house.shots == "skill"
        # The book's names for a force mean nothing once HA is in it.
        strength = "" if by_skill else f"chute {SHOT_STRENGTHS[STRENGTH[result.shot.value]]}"
        reaction = "" if by_skill else KEEPER_REACTIONS[STRENGTH[result.save.value]]
        shooter = sums.player_force(game, side, aim.shooter, result.shot, strength)
        name = SHOTS[aim.chance.kind]
        is_saved_kick = game.in_shootout and result.outcome not in (
            ShotOutcome.GOAL,
            ShotOutcome.OUT,
        )
        summary = (
            f"{name} de {shooter['label']} ({shooter['team']}), força {result.shot.value} x "
            f"{result.save.value}: {'defesa' if is_saved_kick else OUTCOMES[result.outcome]}"
        )
        return {
            **step_frame("shot", summary, step),
            **kick_by_kick(step.after),
            "outcome": result.outcome,
            "shot_force": result.shot.value,
            "keeper_force": result.save.value,
            "shooter": shooter,
            "keeper": sums.player_force(game, side.other, aim.keeper, result.save, reaction),
            "shot_kind": aim.chance.kind,
            "shot_name": name,
            "style": event.entry.facts.telling.style,
            "sector": aim.ball.sector,
            "misjudged": result.outcome is ShotOutcome.GOAL
            and result.shot.value < result.save.value,
            "by_skill": by_skill,
            "reused_dice": aim.chance.force_dice is not None,
            "loose_ball": _loose_ball(step, result.loose_ball),
        }

    def command(self, order: o.ShotOrder, game: Game, telling: Telling) -> list[str]:
        return [
            "chute",
            typed_name(game, game.ball.side, order.shooter),
            *([] if order.keeper is None else keeper_words(game, order.keeper)),
            *({"header": ["--cabecada"], "penalty": ["--penalti"]}.get(order.kind or "", [])),
            *_bonuses(order.bonuses, order.keeper_bonuses),
            *options(("--estilo", telling.style)),
        ]

    def clauses(self, order: o.ShotOrder, game: Game, telling: Telling) -> list[str]:
        attack = o.Named((order.shooter,), order.bonuses)
        defense = o.Named(() if order.keeper is None else (order.keeper,), order.keeper_bonuses)
        return [_parties(game, attack, defense), *([_SHOTS[order.kind]] if order.kind else [])]

    def read(self, words: list[str], rest: list[str], game: Game) -> o.ShotOrder:
        attack, defense = _read_parties(words, game)
        keeper, kind = next(iter(defense.players), None), meaning(_SHOTS, rest[0]) if rest else None
        return o.ShotOrder(attack.players[0], keeper, kind, attack.bonuses, defense.bonuses)


KINDS = Play(), Cross(), Shot()
