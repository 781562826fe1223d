from pathlib import Path
from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import ProofOption, RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import announce, new_path, opening_of, secret_warnings
from narrador.match import sealing
from narrador.match.entries import Opening, State
from narrador.match.match import Match
from narrador.reading import values
from narrador.reading.names import Names
from narrador.reading.text import nickname_key
from narrador.rules import periods
from narrador.rules.referee import Referee
from narrador.templates.teller import document


def command(
    home: Annotated[str, argument("FICHA-CASA", "A ficha do time da casa.", "sheet")],
    away: Annotated[str, argument("FICHA-FORA", "A ficha do visitante.", "sheet")],
    options: RecordOptions,
    post: PostOptions,
    kickoff: Annotated[
        str | None,
        option("kickoff", "TIME", "Quem dá a saída, sem sorteio: casa ou fora.", offer="side"),
    ] = None,
    managers: Annotated[
        str | None,
        option(
            "managers",
            "NICK,NICK",
            "Os apelidos dos técnicos no fórum, o da casa primeiro. Sem isto, valem os das fichas.",
        ),
    ] = None,
    rules: RulesOption = None,
    sealed: Annotated[
        bool, flag("sealed", "Usa dados lacrados, que todos podem conferir no fim.")
    ] = False,
    proof: ProofOption = False,
) -> None:
    """Abre uma partida e posta as escalações.

    As fichas e as regras da casa são copiadas para o arquivo da partida. Daí em diante, os
    comandos de lance dados nesta pasta só precisam dos nomes dos jogadores.

    Exemplos:
      narrador partida nova aurora cometa --tecnicos "Zé 10,Lari"
      narrador partida nova cometa veteranos --prova --partida semifinal.narrador
      narrador partida nova aurora trovoada --lacrada --partida final.narrador
    """
    publisher, work = Publisher(*post), post.work
    path = new_path(work, options.match, f"{Path(home).stem} x {Path(away).stem}")
    house = work.house_rules(rules)
    sheets = work.sheet(home, house), work.sheet(away, house)
    game = periods.new_game(sheets[0].team, sheets[1].team, house)
    if managers is not None:
        nicknames = values.nicknames([managers], "--tecnicos")
    else:
        nicknames = sheets[0].manager or "", sheets[1].manager or ""
        if nicknames[0] and nickname_key(nicknames[0]) == nickname_key(nicknames[1]):
            work.notify("as fichas dão o mesmo técnico; registre os dois com partida tecnicos.")
            nicknames = "", ""
    if kickoff is not None:
        game = periods.choose_kickoff(game, Names(game).side(kickoff), Referee())
    if game.home.name == game.away.name:
        work.notify("os dois times têm o mesmo nome, e os posts não vão distingui-los.")

    # In memory first: the file appears only once its post is known to render.
    state, secret = State(game, managers=nicknames), None
    if (sealed or proof) and not options.dry_run:
        state, secret = sealing.proved(state, sealed=sealed)
    # The log may be posted, and a folder may hold the narrator's name.
    deed = Opening((Path(home).name, Path(away).name))
    match = Match.create(state, publisher.teller, deed, publisher.narrating(), secret=secret)
    opening = opening_of(match, options)
    prepared = publisher.prepare({**document(opening), "dry_run": options.dry_run})
    if not options.dry_run:
        match.save_as(path)
    work.notify(*secret_warnings(path, opening))
    publisher.deliver(prepared)
    announce(work.front, path, [opening], options)
