from narrador.cli.console import terminal
from narrador.cli.options.match import OrderOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import recording
from narrador.match import ledger
from narrador.match.proof import lines
from narrador.rules.orders import EndOrder
from narrador.templates.documents import overview, steps


def command(options: OrderOptions, prose: ProseOptions, output: OutputOptions) -> None:
    """Dá o apito final e posta o resumo do jogo.

    Com dados lacrados, revela o segredo, e isso não se desfaz.

    Exemplo:
      narrador partida fim
    """
    with recording(options, Publisher(output, prose)) as session:
        step = session.resolve(EndOrder(), override=options.override)
        game, seal = step.after, session.state.seal
        if game.half == 1:
            terminal.notice("a partida terminou ainda no primeiro tempo.")
        leader = max(game.home, game.away, key=lambda team: team.score)
        document = steps.document(
            "end",
            f"fim de jogo: {overview.scoreline(game)}",
            step,
            **overview.overview(game),
            winner=None if game.home.score == game.away.score else leader.name,
            secret=None,
        )
        if seal and not options.dry_run:
            secret = ledger.secret_of(session.history, seal)
            reveal = lines.Reveal(secret, seal.dice_used, seal.dice_typed, len(seal.phrases))
            document |= {"secret": secret, "proof": [lines.write(seal.seal, session.entry, reveal)]}
        session.record(document, session.state._replace(game=game, revealed=seal is not None))
