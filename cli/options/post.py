"""The options that shape a post and say where it goes."""

from typing import Annotated, NamedTuple

from narrador.cli.context.workspace import Workspace
from narrador.cli.options.declare import flag, option

_SECTION = "Post"
ForumOption = Annotated[
    str | None, option("forum", "FÓRUM", "forumeiros (o padrão) ou phpbb.", _SECTION, "forum")
]
TemplatesOption = Annotated[
    str | None, option("templates", "PASTA", "Pasta com os seus modelos de post.", _SECTION)
]


class OutputOptions(NamedTuple):
    format: Annotated[
        str | None,
        option("format", "FORMATO", "bbcode (o padrão), texto ou json.", _SECTION, "format"),
    ] = None
    forum: ForumOption = None
    copy: Annotated[bool, flag("copy", "Copia o post, pronto para o Ctrl+V.", _SECTION)] = False
    output: Annotated[
        str | None, option("output", "ARQUIVO", "Também grava o post neste arquivo.", _SECTION)
    ] = None
    preview: Annotated[
        str | None,
        option("preview", "ARQUIVO", "Grava uma página .html com a cara do post.", _SECTION),
    ] = None
    templates: TemplatesOption = None


class ProseOptions(NamedTuple):
    say: Annotated[str | None, option("say", "TEXTO", "A sua narração, entre aspas.", _SECTION)] = (
        None
    )
    say_file: Annotated[
        str | None, option("say-file", "ARQUIVO", "A sua narração, lida de um arquivo.", _SECTION)
    ] = None
    say_bbcode: Annotated[
        bool, flag("say-bbcode", "Mantém as tags de BBCode da sua narração.", _SECTION)
    ] = False


class PostOptions(NamedTuple):
    """What a `Publisher` is made of."""

    work: Workspace
    prose: ProseOptions
    output: OutputOptions
