"""The commands that only look something up, and the one that opens the desk."""

import os
from typing import Annotated

from ...reading import values
from ...reading.errors import InputError
from ...rules.field import LONGEST_MOVE
from ...service import lookups
from ...service.press import Outcome, Press, Wishes
from ...service.workspace import Workspace
from ..console.dialogue import Reply, Sitting
from .options import (
    MAX_BUDGET,
    ForumOption,
    LeagueOption,
    MatchOption,
    PostOptions,
    RulesOption,
    TemplatesOption,
    argument,
    flag,
    option,
)
from .typed_actions import TeamOptions, squads_to_show


def desk(
    work: Workspace,
    theme: Annotated[
        str | None,
        option("theme/tema", "TEMA", "As cores: escuro (o padrão) ou claro.", offer="theme"),
    ] = None,
    league: LeagueOption = None,
    match: MatchOption = None,
    forum: ForumOption = None,
    templates: TemplatesOption = None,
) -> Reply:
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
    Press(work, Wishes(forum=forum, templates=templates))
    if match is not None:
        work.game(match)
    given = {
        "match": match,
        "league": league,
        "forum": forum,
        "templates": templates,
        "theme": theme and colours,
    }
    if not work.front.can_ask or os.environ.get("TERM") == "dumb":
        raise InputError(
            "A mesa precisa de um terminal de verdade, sem > nem |. No Windows, use o Terminal, o "
            "cmd ou o PowerShell. Em scripts, use os outros comandos: narrador --ajuda."
        )
    return Sitting({name: value for name, value in given.items() if value}, colours)


def rule(
    post: PostOptions,
    words: Annotated[
        list[str] | None, argument("PALAVRAS", "Sem palavras, lista os assuntos.", "topic")
    ] = None,
) -> Outcome:
    """Consulta as regras do livro e as nossas interpretações.

    Para postar a regra e encerrar uma discussão, use --copiar ou --formato bbcode.

    Exemplos:
      narrador regra impedimento
      narrador regra duplo 8
    """
    return lookups.rule(post.press(), values.label(" ".join(words or ()), "A pergunta"))


def team(
    sheet: Annotated[str, argument("FICHA", "Um arquivo, ou um time de exemplo.", "sheet")],
    post: PostOptions,
    rules: RulesOption = None,
    budget: Annotated[
        str | None,
        option("budget/orcamento", "N", "O teto de HA + CE + PC. O padrão é o da liga, se houver."),
    ] = None,
    league: LeagueOption = None,
) -> Outcome:
    """Confere uma ficha e posta a escalação.

    A ficha pode ser texto copiado do fórum, CSV, TSV, xlsx, ods ou TOML. Em texto, vai o nome
    do time na primeira linha e um jogador por linha: 10 ME Paulo (HA 4, CE 3, PC 10). Os
    reservas ficam abaixo de uma linha "Reservas". No fim podem vir instruções para o técnico
    automático, como "Pênaltis: Paulo" ou "Estilo: cauteloso".

    Exemplo:
      narrador time aurora
    """
    press = post.press()
    if budget is None:
        return lookups.team(press, sheet, rules, lookups.budget_of_the_league(press, league))
    return lookups.team(press, sheet, rules, values.integer(budget, "--orcamento", 1, MAX_BUDGET))


def fatigue(
    teams: TeamOptions,
    post: PostOptions,
    players: Annotated[
        list[str] | None, argument("JOGADOR", "Sem nomes, mostra o elenco todo.", "anyone")
    ] = None,
    move: Annotated[
        str | None, option("move/mover", "SETORES", "Quanto custa percorrer tantos setores.")
    ] = None,
    rest: Annotated[
        bool, flag("rest/descanso/intervalo", "Soma a recuperação do intervalo.")
    ] = False,
    match: MatchOption = None,
) -> Outcome:
    """Mostra o cansaço dos jogadores e o preço de um deslocamento.

    Só consulta: não muda a ficha nem a partida.

    Exemplos:
      narrador cansaco -t veteranos
      narrador cansaco Geraldo Tito -t veteranos --mover 2
    """
    press, (game, sides) = post.press(), squads_to_show(teams, match, post.work)
    sectors = None if move is None else values.integer(move, "--mover (setores)", 0, LONGEST_MOVE)
    return lookups.legs(press, game, sides, players or [], sectors, rest=rest)


def ce(teams: TeamOptions, post: PostOptions, match: MatchOption = None) -> Outcome:
    """Soma o controle emocional de um time, jogador por jogador.

    Exemplos:
      narrador ce -t trovoada
      narrador ce -t aurora -o cometa --pressao adversario
    """
    return lookups.nerves(post.press(), *squads_to_show(teams, match, post.work))
