"""The desk's own questions. Each ends in a call on the service."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from ....league.records import Fixture
from ....league.season import Season
from ....match.match import Match
from ....reading.words import listing
from ....rules import orders as o
from ....rules.orders import Order
from ....rules.state import Action
from ....service.competition import Competition, Pair, leagues
from ....service.press import Outcome, Press
from ....service.table import Table
from ....service.workspace import Front, Workspace
from ....templates import proposals
from ....templates.proposals import Need
from ...console.dialogue import (
    BY_NUMBER,
    Dialogue,
    Finish,
    Question,
    confirmed,
    pick,
)
from . import starting
from .inbox import Known
from .starting import press_for

Choice = tuple[str, Callable[[], Dialogue]]
_FIXTURES_OFFERED, _TEAM_WIDTH = 10, 11


def confirm_undo(work: Workspace) -> Dialogue:
    """An annulment is itself posted and cannot be taken back, so no stray key may give one."""
    table = Table(Press(work))
    named = listing(f"nº {entry.number} ({entry.account.summary})" for entry in table.to_undo())
    game = table.match.game
    text = f"Anula o registro {named}, de {game.home.name} x {game.away.name}."
    yield from confirmed(Question("Enter anula", text, default="Desfazer"))
    return lambda front: Table(press_for(front._replace(draft=""))).undo()


def _cut(team: str) -> str:
    """So that what the match needs is still on the row."""
    return f"{team[: _TEAM_WIDTH - 1].rstrip()}…" if len(team) > _TEAM_WIDTH else team


def _existing(known: Known, visit: Callable[[Path], Finish]) -> Choice:
    match = proposals.of_standing(known.standing)
    home, away = (_cut(match[side]) for side in ("home", "away"))
    score = f"{home} {match['score']['home']} x {match['score']['away']} {away}"
    if match["topic"] and (match["altered"] or match["state"] != Need.FINISHED):
        parts = [f"{match['badge']:10} {score}", match["text"].partition(". ")[0], match["file"]]
    else:
        verb = "Rever" if match["finished"] else "Continuar"
        parts = [f"{verb} {score}", match["clock"], match["file"]]

    return " · ".join(filter(None, parts)), partial(_at_once, visit(known.errand.path))


def _at_once(finish: Finish) -> Dialogue:
    yield from ()
    return finish


def _primer(front: Front) -> Outcome:
    return press_for(front).publish(proposals.primer())


def _round(league: Path, front: Front) -> Outcome:
    return Competition(press_for(front), str(league)).round(None)


def whistle(match: Match, read_on: Finish | None) -> Dialogue:
    """What is the narrator's own to do. `read_on` is for one more play, past the time."""
    game, needs_a_winner = match.game, match.leaves_a_tie_level()
    is_the_end = game.is_last_half or game.owed is Action.END
    orders: dict[str, Order] = {}
    if game.owed is Action.TOSS:
        orders["Sortear a saída"] = o.TossOrder()
    elif not is_the_end:
        orders["Apitar o intervalo"] = o.HalftimeOrder()
    elif not needs_a_winner:
        orders["Dar o apito final"] = o.EndOrder()
    is_level = game.home.score == game.away.score and not match.state.league
    if game.is_last_half and not game.in_shootout and (needs_a_winner or is_level):
        orders |= {"Ir à prorrogação": o.ExtraTimeOrder()} if not game.extra_time_from else {}
        orders["Ir aos pênaltis"] = o.ShootoutOrder()
    ways: dict[str, Finish] = {words: partial(_played, order) for words, order in orders.items()}
    if read_on and game.owed is Action.PLAY:
        ways["Dar mais uma jogada, de acréscimo"] = read_on
    # The end of a match is never given by a stray Enter.
    question = Question(BY_NUMBER, "É com você:", [*ways], suggested="1" * (not is_the_end))
    return [*ways.values()][(yield from pick(question))]


def _played(order: Order, front: Front) -> Outcome:
    return Table(press_for(front)).play(lambda _names: order)


def change_topic(old: str, new: str) -> Dialogue:
    if old not in ("", new):
        text = f"A partida já segue {old}."
        yield from confirmed(Question("Enter troca", text, default="Trocar de tópico"))
    return lambda front: Table(press_for(front)).follow(new, None)


def _next_games(season: Season) -> Iterator[Fixture]:
    """Those before which neither team has another still to be opened."""
    busy: set[int] = set()
    for game in filter(season.awaits, season.round_of):
        if busy.isdisjoint(teams := (game.home, game.away)):
            yield game
        busy.update(teams)


def _of_the_leagues(work: Workspace) -> Iterator[Choice]:
    for path, book in leagues(work, None):
        season = book.season
        work.notify(*book.notices())
        for game in islice(_next_games(season), _FIXTURES_OFFERED):
            games = season.round_of[game]
            about = f"{season.title(game)} · {games.name} · {season.opening.name}"
            teams = [season.names[game.home], season.names[game.away]]
            yield (
                f"Começar {about}",
                partial(starting.fixture, work, path, Pair(teams, str(games.number))),
            )
        yield (
            f"Postar a rodada e a tabela · {season.opening.name}",
            partial(_at_once, partial(_round, path)),
        )


def choose_match(
    work: Workspace, matches: Sequence[Known], visit: Callable[[Path], Finish]
) -> Dialogue:
    """The inbox. It opens on the first match that needs the narrator."""
    going = [known for known in matches if not known.standing.game.finished]
    over = [known for known in matches if known not in going]
    others: list[Choice] = [
        *_of_the_leagues(work),
        ("Começar uma partida nova", partial(starting.match, work)),
        ("Começar uma liga", partial(starting.league, work)),
        ("Fazer o post que ensina os técnicos a jogar", partial(_at_once, _primer)),
    ]
    choices = [*(_existing(k, visit) for k in going), *others, *(_existing(k, visit) for k in over)]
    rows = [*going, *[None] * len(others), *over]
    urgent = (n for n, k in enumerate(rows, 1) if k and k.errand.turn and k.standing.is_urgent)
    newest = max(going, key=lambda known: known.errand.since, default=None)
    question = Question(
        f"{BY_NUMBER}, ou um comando",
        "O que você vai narrar?",
        [option for option, _ in choices],
        suggested=str(next(urgent, going.index(newest) + 1 if newest else "")),
        matches=[known and known.standing for known in rows],
        is_apart=True,
    )
    return (yield from choices[(yield from pick(question))][1]())
