"""A command's turn at a match: resolve, render, store, and only then print."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from narrador.cli.console.front import Front
from narrador.cli.console.terminal import OutputError
from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.options.match import MAX_ENTRY, AmendableOptions, OrderOptions, RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output import summary
from narrador.cli.output.publisher import Publisher
from narrador.match.entries import PLAINLY, Entry, LeagueLink, Telling
from narrador.match.match import Match
from narrador.match.sources import Source
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.reading.words import listing
from narrador.rules.orders import Order
from narrador.rules.state import Game, Status
from narrador.templates.documents.frame import Document, joined
from narrador.templates.teller import document

Options = RecordOptions | OrderOptions | AmendableOptions
MakeOrders = Callable[[Names], Order | list[Order]]


def announce(front: Front, path: Path, entries: list[Entry], options: Options) -> None:
    if options.dry_run:
        front.tell(f"Ensaio: nada foi gravado em {path}.")
        return
    front.recorded_in(path)
    first, *others = (entry.number for entry in entries)
    numbers = f"{first} a {others[-1]}" if others[2:] else listing([first, *others])
    front.tell(f"Gravado em {path}, registro{'s' if entries[1:] else ''} nº {numbers}.")
    summary.after_match_entry(front, entries[-1], None if options.match is None else path)


def new_path(work: Workspace, option: str | None, title: str) -> Path:
    """Where a new match is to be, refused at once if it is taken."""
    own = work.front.name_match(title) if option is None else None
    path = work.reserve(settings.MATCH, str(own) if own else option)
    Match.check_free(path)
    return path


def opening_of(match: Match, options: Options) -> Entry:
    return match.latest()[0]


def secret_warnings(path: Path, opening: Entry) -> list[str]:
    warning = f"{path} guarda o segredo dos dados. Não o envie a ninguém antes do fim."
    return [warning] if opening.state.seal else []


def _is_news(before: Game, after: Game) -> bool:
    """To a league: a result, a goal or a card."""

    def cards(game: Game) -> list[tuple[int, bool]]:
        players = (*game.home.players, *game.away.players)
        return [(player.yellow_cards, player.status is Status.SENT_OFF) for player in players]

    is_over = before.finished or after.finished
    return is_over or (before.goals, cards(before)) != (after.goals, cards(after))


def _lead(path: Path, link: LeagueLink, known: int | None) -> int | None:
    from narrador.league.league import lead_in

    return lead_in(path, link, known)


def record(act: Callable[[Match], Entry], options: Options, publisher: Publisher) -> None:
    record_several(lambda match: [act(match)], alone_or_joined, options, publisher)


def record_several(
    act: Callable[[Match], list[Entry]],
    as_json: Callable[[list[Document]], Document],
    options: Options,
    publisher: Publisher,
) -> None:
    """They are stored together, and make one post."""
    path = publisher.work.require(settings.MATCH, options.match)
    match = Match.open(path, publisher.teller, partial(_lead, path))
    with match.transaction(rehearsal=options.dry_run):
        before = match.game
        entries = act(match)
        publisher.work.notify(*(notice for entry in entries for notice in entry.notices))
        documents = [{**document(entry), "dry_run": options.dry_run} for entry in entries]
        post = publisher.prepare(as_json(documents), documents)
    state = entries[-1].state
    if state.league and _is_news(before, state.game) and not options.dry_run:
        from narrador.league.league import report

        publisher.work.notify(*report(path, state.league))
    try:
        publisher.deliver(post)
    except OutputError as error:
        stored = f" O lance ficou gravado em {path}; veja o post com: narrador repostar"
        raise OutputError(f"{error}{'' if options.dry_run else stored}") from error
    announce(publisher.work.front, path, entries, options)


def _amended(options: Options) -> int | None:
    typed = options.amend if isinstance(options, AmendableOptions) else None
    return None if typed is None else values.integer(typed, "--corrigir", 1, MAX_ENTRY)


def alone_or_joined(documents: list[Document]) -> Document:
    return joined(documents) if documents[1:] else documents[0]


def play(
    make_orders: MakeOrders,
    options: OrderOptions | AmendableOptions,
    publisher: Publisher,
    dice: Source | None = None,
    telling: Telling = PLAINLY,
) -> None:
    number, override = _amended(options), options.override

    def act(match: Match) -> list[Entry]:
        game = match.game if number is None else match.as_given(number)[0]
        made = publisher.work.naming(game, make_orders)
        orders, told = made if isinstance(made, list) else [made], publisher.narrating(telling)
        if number is not None and orders[1:]:
            raise InputError("--corrigir troca um registro por outro. Deixe uma ordem só.")
        if number is not None:
            return [match.amend(number, orders[0], dice, override=override, telling=told)]
        if orders[1:]:
            return match.play_together(orders, override=override, telling=told)
        return [match.play(orders[0], dice, override=override, telling=told)]

    record_several(act, alone_or_joined, options, publisher)


def record_order(
    make_orders: MakeOrders,
    options: OrderOptions | AmendableOptions,
    post: PostOptions,
    telling: Telling = PLAINLY,
) -> None:
    """For the orders that roll no dice."""
    play(make_orders, options, Publisher(*post), telling=telling)
