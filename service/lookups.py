"""What a narrator only looks up: a sheet, tired legs, and the rules."""

from ..rules import movement
from ..rules.field import Side
from ..rules.state import Game, TeamState, take_field
from ..templates.documents import squads
from ..templates.rulebook import topics
from . import workspace
from .press import Outcome, Press


def budget_of_the_league(press: Press, file: str | None) -> int | None:
    if press.work.find(workspace.LEAGUE, file) is None:
        return None
    from .competition import Competition

    return Competition(press, file).season().regulations.budget


def team(press: Press, sheet: str, rules: str | None, budget: int | None) -> Outcome:
    house = press.work.house_rules(rules)
    read = press.work.sheet(sheet, house)
    game = Game(take_field(read.team), TeamState("", ()), house, tracked=False)
    spent = squads.budget_of(read.team, budget)
    if not spent["fits"]:
        press.work.notify(f"a ficha soma {spent['cost']} pontos, e o orçamento é de {budget}.")
    return press.publish(squads.line_up(game, read.unread, spent))


def nerves(press: Press, game: Game, sides: list[Side]) -> Outcome:
    return press.publish(squads.nerves(game, sides))


def legs(
    press: Press,
    game: Game,
    sides: list[Side],
    players: list[str],
    sectors: int | None,
    *,
    rest: bool,
) -> Outcome:
    sides = sides if game.tracked else [Side.HOME]
    asked = press.work.naming(game, lambda names: names.among(sides, players)) if players else []
    for side, index in asked:
        movement.check_range(game, side, index, sectors or 0)
    everyone = [(side, index) for side in sides for index in game.team(side).available]
    return press.publish(squads.legs(game, dict.fromkeys(asked or everyone), sectors, rest=rest))


def rule(press: Press, question: str = "") -> Outcome:
    best, related = topics.answer(question) if question else (topics.load(), [])
    return press.publish(topics.document(best, related, listing=not question))
