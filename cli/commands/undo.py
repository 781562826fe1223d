from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import record


def command(options: RecordOptions, post: PostOptions) -> None:
    """Anula o último registro da partida e posta a anulação.

    Pode repetir até voltar à abertura. O histórico guarda o que foi anulado.

    Exemplo:
      narrador desfazer
    """
    publisher = Publisher(*post)
    record(lambda match: match.undo(publisher.narrating()), options, publisher)
