from typing import Annotated

from narrador.cli.context import settings
from narrador.cli.context.workspace import Workspace
from narrador.cli.desk.session.capture import Capture
from narrador.cli.options.declare import option
from narrador.cli.options.league import LeagueOption
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import ForumOption, OutputOptions, TemplatesOption
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.reading.errors import InputError


def command(
    work: Workspace,
    theme: Annotated[
        str | None, option("theme", "TEMA", "As cores: escuro (o padrão) ou claro.", offer="theme")
    ] = None,
    league: LeagueOption = None,
    match: MatchOption = None,
    forum: ForumOption = None,
    templates: TemplatesOption = None,
) -> int:
    """Abre a mesa: a partida inteira em uma tela só.

    Cole nela os posts dos técnicos e tecle Enter, ou digite os comandos de sempre, sem a palavra
    narrador. Cada post já sai copiado. Se a pasta não tem partida, ela oferece uma nova, ou os
    próximos jogos da liga. F1 explica as teclas, e Ctrl+Q sai.

    Exemplos:
      narrador mesa
      narrador mesa --tema claro
    """
    typed, where = work.setting("theme", theme)
    colours = values.choice(typed or "dark", "theme", where)
    # A bad setting or file is refused now, before the screen is taken.
    Publisher(work, None, OutputOptions(forum=forum, templates=templates))
    given = {
        settings.MATCH.variable: match,
        settings.LEAGUE.variable: league,
        settings.variable("forum"): forum,
        settings.variable("templates"): templates,
        settings.variable("theme"): theme and colours,
    }
    variables = {name: value for name, value in given.items() if value}
    if match is not None:
        work.match(match).latest(1)
    if isinstance(work.front, Capture):
        work.front.reseated = variables
        return 0
    if not work.front.can_ask or work.environment.get("TERM") == "dumb":
        raise InputError(
            "A mesa precisa de um terminal de verdade, sem > nem |. No Windows, use o Terminal, o "
            "cmd ou o PowerShell. Em scripts, use os outros comandos: narrador --ajuda."
        )
    from narrador.cli.desk import launch

    if path := work.find(settings.MATCH, match):
        variables[settings.MATCH.variable] = str(path)
    return launch.run({**variables, settings.variable("theme"): colours})
