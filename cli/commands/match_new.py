from typing import Annotated

from narrador.cli.console import terminal
from narrador.cli.context import settings
from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import RulesOption
from narrador.cli.output.publisher import Publisher
from narrador.cli.running import recording
from narrador.match.proof import derivation, lines
from narrador.match.store import database
from narrador.match.store.history import History, SealState, State
from narrador.reading import files, house_rules, names
from narrador.reading.sheets.load import load
from narrador.rules import periods
from narrador.rules.field import Side
from narrador.rules.referee import Referee
from narrador.templates.documents import frame
from narrador.templates.documents.players import lineup


def command(
    home: Annotated[str, argument("FICHA-CASA", "A ficha do time da casa.", "sheet")],
    away: Annotated[str, argument("FICHA-FORA", "A ficha do visitante.", "sheet")],
    options: RecordOptions,
    prose: ProseOptions,
    output: OutputOptions,
    kickoff: Annotated[
        str | None,
        option("kickoff", "TIME", "Quem dá a saída, sem sorteio: casa ou fora.", offer="side"),
    ] = None,
    rules: RulesOption = None,
    sealed: Annotated[
        bool, flag("sealed", "Usa dados lacrados, que todos podem conferir no fim.")
    ] = False,
) -> None:
    """Abre uma partida e posta as escalações.

    As fichas e as regras da casa são copiadas para o arquivo da partida. Daí em diante, os
    comandos de lance dados nesta pasta só precisam dos nomes dos jogadores.

    Exemplos:
      narrador partida nova aurora cometa
      narrador partida nova aurora trovoada --lacrada --partida final.narrador
    """
    publisher = Publisher(output, prose)
    path = settings.named_match(options.match) or settings.DEFAULT_MATCH
    database.refuse_existing(path)
    files.in_use.add(path)
    house = house_rules.load(rules)
    game = periods.new_game(load(home, house.starting_pc), load(away, house.starting_pc), house)
    if kickoff is not None:
        game = periods.choose_kickoff(game, names.find_side(game, kickoff), Referee())
    if game.home.name == game.away.name:
        terminal.notice("os dois times têm o mesmo nome, e os posts não vão distingui-los.")

    secret = derivation.new_secret() if sealed and not options.dry_run else None
    seal = SealState(derivation.seal_of(secret)) if secret else None
    document = frame.document(
        "opening",
        f"abertura: {game.home.name} x {game.away.name}",
        game,
        **frame.situation(game),
        **publisher.prose,
        lineups=[lineup(game, side) for side in Side],
        sealed=seal is not None,
        seal=seal.seal if seal else None,
        proof=[lines.write(seal.seal, 1, lines.Seal(seal.seal))] if seal else [],
        entry=1,
        dry_run=options.dry_run,
    )
    state = State(game, seal)
    post = publisher.prepare(document)
    if not options.dry_run:
        with database.creation(path) as connection:
            history = History(connection, path)
            history.append(document, state)
            if secret:
                history.keep_secret(secret)
                terminal.notice(
                    f"{path} guarda o segredo dos dados. Não o envie a ninguém antes do fim."
                )
    publisher.deliver(post)
    recording.announce(path, document, state, None, options.match is not None)
