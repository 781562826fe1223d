from typing import Annotated

from narrador.cli.options.declare import flag, option
from narrador.cli.options.league import LeagueOptions, PairArgument, RoundOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record, record_outings, when
from narrador.league import meetings, results
from narrador.league.league import Book
from narrador.league.season import walkover
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.spellings import VALUES
from narrador.templates.documents.frame import Document


def command(
    words: PairArgument,
    winner: Annotated[str, option("winner", "TIME", "Quem vence: o nome, casa, fora ou nenhum.")],
    options: LeagueOptions,
    post: PostOptions,
    round_: RoundOption = None,
    override: Annotated[bool, flag("override", "Troca o resultado que o jogo já tem.")] = False,
) -> None:
    """Registra um W.O., com 3 x 0 para o vencedor.

    No W.O. duplo, os dois perdem, sem pontos nem gols; no mata-mata, nenhum avança.

    Exemplos:
      narrador liga wo aurora cometa --vencedor aurora
      narrador liga wo aurora veteranos --vencedor nenhum
    """

    def act(book: Book) -> Document:
        season, side = book.season, values.look_up(winner, VALUES["side"])
        clubs = season.finder
        pair = clubs.pair(words)
        is_double = values.look_up(winner, VALUES["nobody"])
        team = None if is_double else pair[side == "away"] if side else clubs.find(winner)
        if team is not None and team not in pair:
            raise InputError(f"--vencedor: {season.names[team]} não está nesse jogo.")
        found = meetings.find(season, *pair, when(season, round_))
        results.check_untaken(season, found.fixture, override=override)
        batch = results.Batch(book)
        batch.enter(found.fixture, walkover(found.fixture, team))
        return record_outings(book, batch)

    record(act, options, post)
