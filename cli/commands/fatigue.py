from typing import Annotated

from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import PostOptions
from narrador.cli.options.teams import TeamOptions, squads_to_show
from narrador.cli.output.publisher import Publisher
from narrador.reading import values
from narrador.rules import movement
from narrador.rules.field import LONGEST_MOVE, Side
from narrador.templates.documents import squads


def command(
    teams: TeamOptions,
    post: PostOptions,
    players: Annotated[
        list[str] | None, argument("JOGADOR", "Sem nomes, mostra o elenco todo.", "anyone")
    ] = None,
    move: Annotated[
        str | None, option("move", "SETORES", "Quanto custa percorrer tantos setores.")
    ] = None,
    rest: Annotated[bool, flag("rest", "Soma a recuperação do intervalo.")] = False,
    match: MatchOption = None,
) -> None:
    """Mostra o cansaço dos jogadores e o preço de um deslocamento.

    Só consulta: não muda a ficha nem a partida.

    Exemplos:
      narrador cansaco -t veteranos
      narrador cansaco Geraldo Tito -t veteranos --mover 2
    """
    publisher = Publisher(*post)
    game, sides = squads_to_show(teams, match, post.work)
    sides = sides if game.tracked else [Side.HOME]
    sectors = None if move is None else values.integer(move, "--mover (setores)", 0, LONGEST_MOVE)
    asked = post.work.naming(game, lambda names: names.among(sides, players)) if players else []
    for side, index in asked:
        movement.check_range(game, side, index, sectors or 0)
    everyone = [(side, index) for side in sides for index in game.team(side).available]
    publisher.publish(squads.legs(game, dict.fromkeys(asked or everyone), sectors, rest=rest))
