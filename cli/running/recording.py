"""One command's turn at a match: read, resolve, render, store, and only then print."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from narrador.cli.console import terminal
from narrador.cli.context import settings
from narrador.cli.options.match import OrderOptions, RecordOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output import summary
from narrador.cli.output.publisher import Post, Publisher
from narrador.match.sources import Generated, Given, Source, tell_left_over
from narrador.match.store.history import History, State, opened
from narrador.reading.errors import CommandError, InputError
from narrador.rules import engine
from narrador.rules.engine import Step
from narrador.rules.orders import Order
from narrador.rules.state import Game
from narrador.templates.documents import frame, sums
from narrador.templates.documents.players import Document


class Session:
    def __init__(self, history: History, publisher: Publisher, *, dry_run: bool) -> None:
        self.history = history
        self.publisher = publisher
        self.dry_run = dry_run
        last = history.last()
        self.entry = last.id + 1
        # The latest entry that is neither undone nor itself an undo.
        self.parent = last.parent if last.annuls and last.parent else last.id
        self.state = last.state
        self.game = self.state.game
        self.order: Order | None = None
        self.document: Document = {}
        self.post: Post | None = None

    def hides_dice(self, chosen: Source | None) -> bool:
        """A rehearsal must not show sealed dice."""
        return self.dry_run and self.state.seal is not None and chosen is None

    def dice(self, chosen: Source | None) -> Source:
        if chosen and chosen.kind == "seed":
            raise InputError("--semente não vale em partida: quem a escolhe, escolhe os dados.")
        if chosen or self.state.seal is None:
            return chosen or Generated()
        from narrador.match.ledger import sealed_source

        return sealed_source(self.history, self.state)

    def show(self, document: Document) -> None:
        """Prepares a post and stores nothing."""
        self.document = document | self.publisher.prose | {"dry_run": self.dry_run}
        self.post = self.publisher.prepare(self.document)

    def show_check(self) -> None:
        self.show(frame.document("check", "a ordem é válida", self.game))

    def record(
        self,
        document: Document,
        state: State,
        source: Source | None = None,
        annuls: int | None = None,
    ) -> None:
        if source:
            document = document | sums.dice(source)
            tell_left_over(source)
        if self.dry_run:
            self.show(document | {"proof": []})
            return
        if source and source.used and state.seal:
            from narrador.match.ledger import account_for

            document, state = account_for(source, document, state, self.entry)
        self.show(document | {"entry": self.entry})
        self.state = state
        self.history.append(
            self.document,
            state,
            parent=self.parent,
            annuls=annuls,
            order=self.order,
            dice=source.used if source else None,
        )

    def resolve(
        self, order: Order, source: Source | None = None, *, override: bool = False
    ) -> Step:
        step = engine.apply(self.game, order, source or Given("typed", ()), override=override)
        self.order = order
        for side, points in step.notes.lost_points.items():
            terminal.notice(f"{self.game.team(side).name} perdeu {points} ME que não gastou.")
        return step

    def record_step(self, document: Document, step: Step, source: Source | None = None) -> None:
        self.record(document, self.state._replace(game=step.after), source)


def announce(
    path: Path, document: Document, state: State, order: Order | None, typed: bool
) -> None:
    if document["dry_run"]:
        terminal.tell(f"Ensaio: nada foi gravado em {path}.")
        return
    terminal.tell(f"Gravado em {path}, registro nº {document['entry']}.")
    summary.after_match_entry(document, state, order, path if typed else None)


@contextmanager
def recording(options: RecordOptions | OrderOptions, publisher: Publisher) -> Iterator[Session]:
    path = settings.require_match(options.match)
    with opened(path, writing=not options.dry_run) as history:
        session = Session(history, publisher, dry_run=options.dry_run)
        yield session
    assert session.post is not None
    try:
        publisher.deliver(session.post)
    except CommandError as error:
        stored = f" O lance ficou gravado em {path}; veja o post com: narrador repostar"
        raise CommandError(f"{error}{'' if options.dry_run else stored}") from error
    announce(path, session.document, session.state, session.order, options.match is not None)


def record_order(
    make_order: Callable[[Game], Order],
    view: Callable[[Step], Document],
    options: OrderOptions,
    prose: ProseOptions,
    output: OutputOptions,
) -> None:
    """For the orders that roll no dice."""
    with recording(options, Publisher(output, prose)) as session:
        step = session.resolve(make_order(session.game), override=options.override)
        session.record_step(view(step), step)
