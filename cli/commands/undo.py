from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import alone_or_joined, record_several


def command(options: RecordOptions, post: PostOptions) -> None:
    """Anula o último registro da partida e posta a anulação.

    Pode repetir até voltar à abertura. O histórico guarda o que foi anulado. Os deslocamentos
    ou as substituições de um mesmo comando são anulados juntos.

    Exemplo:
      narrador desfazer
    """
    publisher = Publisher(*post)
    told = publisher.narrating()
    record_several(lambda match: match.undo(told), alone_or_joined, options, publisher)
