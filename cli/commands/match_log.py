from narrador.cli.context import settings
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions
from narrador.cli.output.publisher import Publisher
from narrador.match.store.history import opened
from narrador.templates.documents import frame
from narrador.templates.documents.players import Document


def command(output: OutputOptions, match: MatchOption = None) -> None:
    """Lista tudo o que aconteceu na partida, com os lances anulados marcados.

    Exemplo:
      narrador partida historico --formato texto
    """
    publisher = Publisher(output)
    rows: dict[int, Document] = {}
    with opened(settings.require_match(match)) as history:
        game = history.last().state.game
        for entry in history.everything():
            rows[entry.id] = {
                "entry": entry.id,
                "kind": entry.result["kind"],
                "summary": entry.result["summary"],
                "clock": entry.result["match"]["clock"],
                "dice": [die.face for die in entry.dice],
                "overridden": bool(entry.result["overridden"]),
                "undone": False,
            }
            if entry.annuls:
                rows[entry.annuls]["undone"] = True
    publisher.publish(frame.document("log", "histórico", game, entries=list(rows.values())))
