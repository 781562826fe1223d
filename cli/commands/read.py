from typing import Annotated

from narrador.cli.options.declare import argument, flag
from narrador.cli.options.match import RecordOptions
from narrador.cli.options.post import PostOptions
from narrador.cli.output import proposals
from narrador.cli.output.publisher import Publisher
from narrador.cli.running.thread import ThreadReading
from narrador.reading.errors import InputError


def command(
    options: RecordOptions,
    post: PostOptions,
    names: Annotated[
        list[str] | None,
        argument(
            "ARQUIVO",
            "Páginas salvas ou texto copiado do tópico; - é a entrada padrão. Sem isto, lê o que "
            "você acabou de copiar.",
        ),
    ] = None,
    yes: Annotated[bool, flag("yes", "Grava sem perguntar, se não houver dúvida.")] = False,
    posts: Annotated[bool, flag("posts", "Só lista os posts que achou.")] = False,
    remind: Annotated[bool, flag("remind", "Faz um post que pede a ordem que falta.")] = False,
    auto: Annotated[bool, flag("auto", "O técnico automático joga por quem não postou.")] = False,
) -> None:
    """Lê o fim do tópico e propõe o lance, com os jogadores e os dados.

    Copie os últimos posts no navegador e use o comando. Ele mostra de que palavras tirou cada
    nome, pergunta o que ficou em dúvida e, com Enter, grava o lance e copia o post. Fora de um
    terminal, só propõe. Ler de novo o mesmo trecho não repete o lance.

    Exemplos:
      narrador ler topico.txt
      narrador ler topico.txt --posts
    """
    if yes + posts + remind > 1:
        raise InputError("Use só uma destas opções: --sim, --posts ou --cobrar.")
    publisher = Publisher(*post)
    asks = post.work.front.can_ask and not (
        yes or posts or remind or "-" in (names or ()) or publisher.format == "json"
    )
    if asks and not names and not options.dry_run:
        # What came from the clipboard goes back to it.
        publisher.options = publisher.options._replace(copy=True)
    reading = ThreadReading(names or [], options, publisher)
    if posts:
        publisher.report(proposals.listing(reading.posts()))
    else:
        reading.run(records=yes, reminds=remind, asks=asks, auto=auto)
