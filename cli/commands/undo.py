from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import Session, recording
from narrador.match.proof import lines
from narrador.match.store.history import Entry
from narrador.reading.errors import InputError
from narrador.templates.documents import frame


def _check_sealed(session: Session, target: Entry) -> None:
    kind = target.result["kind"]
    if kind == "end" and session.state.revealed:
        raise InputError(
            "O segredo dos dados já foi revelado, e isso não se desfaz. Para corrigir o "
            "resultado, use narrador ajustar."
        )
    if kind == "phrase" and session.history.any_die_rolled():
        raise InputError(
            "Depois do primeiro dado, as frases não se desfazem: isso mudaria todos os dados."
        )


def command(options: RecordOptions, prose: ProseOptions, output: OutputOptions) -> None:
    """Anula o último registro da partida e posta a anulação.

    Pode repetir até voltar à abertura. O histórico guarda o que foi anulado.

    Exemplo:
      narrador desfazer
    """
    with recording(options, Publisher(output, prose)) as session:
        target = session.history.get(session.parent)
        if target.parent is None:
            raise InputError("Não há o que desfazer: a partida está na abertura.")
        _check_sealed(session, target)
        state = session.history.get(target.parent).state
        annulled = {
            "entry": target.id,
            "kind": target.result["kind"],
            "summary": target.result["summary"],
            "dice_source": target.result.get("dice_source"),
        }
        document = frame.document(
            "undo",
            f"anula o registro {target.id}",
            state.game,
            **frame.situation(state.game),
            annulled=annulled,
        )
        if state.seal and target.result["proof"]:
            line = lines.write(state.seal.seal, session.entry, lines.Annulment(target.id))
            document["proof"] = [line]
        session.parent = target.parent
        session.record(document, state, annuls=target.id)
