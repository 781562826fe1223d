"""Runs an action or its odds, from sheets or in a match."""

from typing import TYPE_CHECKING, NamedTuple

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.actions import TypedAction
from narrador.cli.options.dice import DiceOptions, ManagersDice, chosen_source
from narrador.cli.options.match import AmendableOptions, AutoFlag, MatchOption, OverrideFlag
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import TeamOptions, from_sheets, uses_match, with_pcs
from narrador.cli.output import summary
from narrador.cli.output.publisher import Publisher
from narrador.match import resolving
from narrador.match.entries import State
from narrador.match.sources import Generated, Source
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.orders import ActionOrder, ShotOrder
from narrador.rules.referee import Referee
from narrador.rules.state import Game
from narrador.templates.teller import document

if TYPE_CHECKING:
    from narrador.match.entries import Entry
    from narrador.match.match import Match


class ActionOptions(NamedTuple):
    teams: TeamOptions
    dice: DiceOptions
    managers: ManagersDice
    recording: AmendableOptions
    post: PostOptions
    auto: AutoFlag = False


class OddsOptions(NamedTuple):
    teams: TeamOptions
    post: PostOptions
    match: MatchOption = None
    override: OverrideFlag = False


def _require_names(action: TypedAction, way_out: str = "") -> None:
    if missing := action.missing():
        raise InputError(f"Faltou informar {missing} Veja um exemplo com --ajuda{way_out}.")


def _single(action: TypedAction, teams: TeamOptions, work: Workspace) -> tuple[Game, ActionOrder]:
    game = action.set_up(from_sheets(teams, work))
    order, side = work.naming(game, action.order), game.ball.side
    if isinstance(order, ShotOrder):
        involved = [] if action.missing() else [(side, order.shooter)]
    else:
        involved = [(side, index) for index in order.attack.players]
        involved += [(side.other, index) for index in order.defense.players]
    return work.naming(game, lambda names: with_pcs(names, teams, involved)), order


def _with_the_stand_in(
    action: TypedAction, options: AmendableOptions, publisher: Publisher, chosen: Source | None
) -> None:
    from narrador.cli.running import recording
    from narrador.match import standing_in
    from narrador.match.sources import topped_up

    if options.amend is not None:
        raise InputError("--corrigir não se usa com --auto: cite os dois lados.")

    def play(match: "Match") -> list["Entry"]:
        game, absent = match.game, action.absent(match.game)
        Referee().require_turn(game, *action.legal_when)
        return standing_in.play_for(
            match,
            publisher.work.naming(game, action.order),
            absent,
            topped_up(chosen, game, absent),
            keeps_intent=action.has_intent,
            override=options.override,
            telling=publisher.narrating(action.telling),
        )

    recording.record_several(play, recording.alone_or_joined, options, publisher)


def act(action: TypedAction, given: ActionOptions) -> None:
    teams, dice, managers, options, post, auto = given
    if not auto:
        _require_names(action, ", ou use --auto para o técnico automático escolher")
    publisher = Publisher(*post)
    chosen = chosen_source(post.work, dice, managers)

    def order_in_turn(names: Names) -> ActionOrder:
        # First, or an action out of turn would be reported as names of the wrong team.
        Referee(override=options.override).require_turn(names.game, *action.legal_when)
        return action.order(names)

    if uses_match(post.work, teams, options.match, action.sector):
        from narrador.cli.running import recording

        if auto:
            _with_the_stand_in(action, options, publisher, chosen)
        else:
            recording.play(order_in_turn, options, publisher, chosen, action.telling)
        return
    if options.amend is not None:
        raise InputError("--corrigir só vale em partida. Tire --time e --adversario.")
    game, order = _single(action, teams, post.work)
    telling = publisher.narrating(action.telling)
    if auto:
        from narrador.match.sources import topped_up
        from narrador.rules.coach.filling import filled

        telling = telling._replace(stand_in=action.absent(game))
        order = filled(game, order, telling.stand_in, keeps_intent=action.has_intent)
        chosen = topped_up(chosen, game, telling.stand_in)
    event = resolving.resolve(
        State(game), order, chosen or Generated(), telling, override=options.override
    )
    entry = publisher.teller.tell(event)
    post.work.notify(*entry.notices)
    publisher.publish({**document(entry), "dry_run": options.dry_run})
    summary.after_single_action(event.step, entry, teams, post)


def show_odds(action: TypedAction, given: OddsOptions, *, all_sectors: bool = False) -> None:
    from narrador.templates.documents import chances

    teams, post, match, override = given
    _require_names(action)
    publisher = Publisher(*post)
    if uses_match(post.work, teams, match, action.sector):
        game = post.work.match(match).game
        if game.finished or game.owed not in action.legal_when:
            post.work.notify("não é a vez desse lance; as chances valem para a bola onde ela está.")
            game = game.owing(action.legal_when[0], game.ball)._replace(finished=False)
        order = post.work.naming(game, action.order)
    else:
        game, order = _single(action, teams, post.work)
    publisher.publish(chances.document(game, order, override=override, all_sectors=all_sectors))
