from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.league import LeagueOptions, RoundOption
from narrador.cli.options.post import PostOptions
from narrador.cli.running.league import record, record_outings, when
from narrador.league import meetings, results
from narrador.league.league import Book
from narrador.league.losses import Cleared
from narrador.reading import results as typed_results
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.spellings import VALUES
from narrador.rules.orders import Card
from narrador.templates.documents.frame import Document

Many = list[str] | None


def _is_none(word: str) -> bool:
    return bool(values.look_up(word, VALUES["nobody"]))


def command(
    words: Annotated[list[str], argument("CASA FORA 2x1", "Os dois times e o placar.")],
    options: LeagueOptions,
    post: PostOptions,
    goal: Annotated[Many, option("goal", "NOME", "Quem marcou; repita a cada gol.")] = None,
    card: Annotated[Many, option("card", "NOME=COR", "amarelo ou vermelho; pode repetir.")] = None,
    shootout: Annotated[str | None, option("shootout", "4x3", "A disputa de pênaltis.")] = None,
    round_: RoundOption = None,
    override: Annotated[bool, flag("override", "Troca o resultado que o jogo já tem.")] = False,
) -> None:
    """Registra o resultado de um jogo narrado em outro lugar.

    Com --forcar, ficam os gols e os cartões que você não trocar. Para tirá-los, use --gol nenhum
    ou --cartao NOME=nenhum.

    Exemplos:
      narrador liga resultado aurora cometa 2x1 --gol Mateus --gol Paulo --cartao Rui=amarelo
      narrador liga resultado aurora cometa 3x1 --forcar --cartao Rui=nenhum
    """
    kicks = None if shootout is None else typed_results.score(shootout, "--penaltis")
    cards = [values.assignment(text, "--cartao", "Rui=amarelo") for text in card or ()]
    scorers = [name for name in goal or () if not _is_none(name)]

    def act(book: Book) -> Document:
        season = book.season
        typed = typed_results.arguments(words, season.finder)
        if kicks and typed.told.shootout not in (None, kicks):
            raise InputError("O placar e --penaltis dão pênaltis diferentes. Deixe um só.")
        typed = typed._replace(told=typed.told._replace(shootout=kicks or typed.told.shootout))
        found = meetings.find(season, typed.home, typed.away, when(season, round_), typed.told)
        results.check_untaken(season, found.fixture, override=override)
        named = [(results.person(season, found, name), colour) for name, colour in cards]
        result = results.as_fixed(found, typed)._replace(
            scorers=tuple(results.person(season, found, name) for name in scorers),
            bookings=results.bookings(
                (who, Card(values.choice(colour, "card", "--cartao")))
                for who, colour in named
                if not _is_none(colour)
            ),
        )
        pardoned = [who.key for who, colour in named if _is_none(colour)]
        batch = results.Batch(book)
        batch.enter(found.fixture, result, Cleared(scorers != (goal or []), pardoned))
        return record_outings(book, batch)

    record(act, options, post)
