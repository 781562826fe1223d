from typing import Annotated

from narrador.cli.options.declare import argument
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.recording import record
from narrador.reading import values


def command(
    words: Annotated[
        list[str], argument("NICK NICK", "Os apelidos no fórum, o do técnico da casa primeiro.")
    ],
    options: RecordOptions,
    post: PostOptions,
) -> None:
    """Registra ou troca os apelidos dos técnicos no fórum.

    É por eles que o programa sabe de quem é cada ordem e cada dado. Ponha entre aspas o apelido
    que tiver espaço.

    Exemplo:
      narrador partida tecnicos "Zé 10" Lari
    """
    nicknames = values.nicknames(words, "Técnicos")
    publisher = Publisher(*post)
    record(lambda match: match.set_managers(nicknames, publisher.narrating()), options, publisher)
