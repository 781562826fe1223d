"""A command's turn at a match: resolve, render, store, and only then print."""

from collections.abc import Callable
from pathlib import Path

from narrador.cli.console import terminal
from narrador.cli.console.terminal import OutputError
from narrador.cli.context import settings
from narrador.cli.options.match import OrderOptions, RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output import summary
from narrador.cli.output.publisher import Publisher
from narrador.match.journal import Entry
from narrador.match.match import Match
from narrador.match.sources import Source
from narrador.reading.names import Names
from narrador.rules.orders import Order
from narrador.templates.documents.frame import Document
from narrador.templates.documents.telling import PLAINLY, Telling
from narrador.templates.words import listing

Options = RecordOptions | OrderOptions


def announce(path: Path, entries: list[Entry], options: Options) -> None:
    if options.dry_run:
        terminal.tell(f"Ensaio: nada foi gravado em {path}.")
        return
    numbers = listing(entry.document["entry"] for entry in entries)
    terminal.tell(f"Gravado em {path}, registro{'s' if entries[1:] else ''} nº {numbers}.")
    summary.after_match_entry(entries[-1], None if options.match is None else path)


def record(act: Callable[[Match], Entry], options: Options, publisher: Publisher) -> None:
    record_several(lambda match: [act(match)], lambda documents: documents[0], options, publisher)


def record_several(
    act: Callable[[Match], list[Entry]],
    as_json: Callable[[list[Document]], Document],
    options: Options,
    publisher: Publisher,
) -> None:
    """They are stored together, and make one post."""
    path = settings.require_match(options.match)
    match = Match.open(path)
    with match.transaction(rehearsal=options.dry_run):
        entries = act(match)
        publisher.work.notify(*(notice for entry in entries for notice in entry.notices))
        documents = [entry.document for entry in entries]
        post = publisher.prepare(as_json(documents), documents)
    try:
        publisher.deliver(post)
    except OutputError as error:
        stored = f" O lance ficou gravado em {path}; veja o post com: narrador repostar"
        raise OutputError(f"{error}{'' if options.dry_run else stored}") from error
    announce(path, entries, options)


def play(
    make_order: Callable[[Names], Order],
    options: OrderOptions,
    publisher: Publisher,
    dice: Source | None = None,
    telling: Telling = PLAINLY,
) -> None:
    def act(match: Match) -> Entry:
        order = publisher.work.naming(match.game, make_order)
        told = publisher.narrating(telling)
        return match.play(order, dice, override=options.override, telling=told)

    record(act, options, publisher)


def record_order(
    make_order: Callable[[Names], Order],
    options: OrderOptions,
    post: PostOptions,
    telling: Telling = PLAINLY,
) -> None:
    """For the orders that roll no dice."""
    play(make_order, options, Publisher(*post), telling=telling)
