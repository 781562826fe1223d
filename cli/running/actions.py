"""Runs an action or its odds, from sheets or in a match."""

from typing import NamedTuple

from narrador.cli.console import terminal
from narrador.cli.options import teams as team_options
from narrador.cli.options.actions import ActionOrder, Request
from narrador.cli.options.dice import DiceOptions, ManagersDice, chosen_source
from narrador.cli.options.match import MatchOption, OrderOptions, OverrideFlag
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import TeamOptions
from narrador.cli.output import summary
from narrador.cli.output.publisher import Publisher
from narrador.match.sources import Generated, Source, tell_left_over
from narrador.rules import engine
from narrador.rules.orders import ShotOrder
from narrador.rules.referee import Referee
from narrador.rules.state import Game
from narrador.templates.documents import sums
from narrador.templates.documents.players import Document


class ActionOptions(NamedTuple):
    teams: TeamOptions
    dice: DiceOptions
    managers: ManagersDice
    recording: OrderOptions
    prose: ProseOptions
    output: OutputOptions


class OddsOptions(NamedTuple):
    teams: TeamOptions
    prose: ProseOptions
    output: OutputOptions
    match: MatchOption = None
    override: OverrideFlag = False


def _single(request: Request, teams: TeamOptions) -> tuple[Game, ActionOrder]:
    game = request.set_up(team_options.from_sheets(teams))
    order = request.order(game)
    side = game.ball.side
    if isinstance(order, ShotOrder):
        involved = [(side, order.shooter)]
    else:
        involved = [(side, index) for index in order.attack.players]
        involved += [(side.other, index) for index in order.defense.players]
    return team_options.with_pcs(game, teams, involved), order


def _odds(game: Game, order: ActionOrder, *, override: bool, all_sectors: bool = False) -> Document:
    from narrador.rules import odds
    from narrador.templates.documents import chances

    referee = Referee(override=override)
    found = odds.of(game, order, referee)
    by_sector = (
        odds.by_sector(game, order) if all_sectors and isinstance(order, ShotOrder) else None
    )
    return chances.document(game, found, referee, by_sector)


def _in_match(
    request: Request, chosen: Source | None, options: OrderOptions, publisher: Publisher
) -> None:
    from narrador.cli.running.recording import recording

    with recording(options, publisher) as session:
        # First, or an action out of turn would be reported as names of the wrong team.
        Referee(override=options.override).require_turn(session.game, *request.legal_when)
        order = request.order(session.game)
        if session.hides_dice(chosen):
            session.show(_odds(session.game, order, override=options.override))
            return
        source = session.dice(chosen)
        step = session.resolve(order, source, override=options.override)
        session.record_step(request.view(step), step, source)


def act(request: Request, given: ActionOptions) -> None:
    teams, dice, managers, options, prose, output = given
    publisher = Publisher(output, prose)
    chosen = chosen_source(dice, managers)
    if team_options.match_to_use(teams, options.match, request.sector):
        _in_match(request, chosen, options, publisher)
        return
    game, order = _single(request, teams)
    source = chosen or Generated()
    step = engine.apply(game, order, source, override=options.override)
    document = request.view(step) | sums.dice(source) | {"dry_run": options.dry_run}
    tell_left_over(source)
    publisher.publish(document)
    summary.after_single_action(document, step, teams, output)


def show_odds(request: Request, given: OddsOptions, *, all_sectors: bool = False) -> None:
    teams, prose, output, match, override = given
    publisher = Publisher(output, prose)
    if path := team_options.match_to_use(teams, match, request.sector):
        game = team_options.stored_game(path)
        if game.finished or game.owed not in request.legal_when:
            terminal.notice("não é a vez desse lance; as chances valem para a bola onde ela está.")
            game = game.owing(request.legal_when[0], game.ball)._replace(finished=False)
        order = request.order(game)
    else:
        game, order = _single(request, teams)
    publisher.publish(_odds(game, order, override=override, all_sectors=all_sectors))
