from typing import Annotated

from narrador.cli.options import teams as team_options
from narrador.cli.options.declare import argument, flag, option
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import TeamOptions
from narrador.cli.output.publisher import Publisher
from narrador.reading import names, values
from narrador.reading.errors import InputError
from narrador.rules import fatigue, movement
from narrador.rules.field import LONGEST_MOVE, Side
from narrador.rules.referee import IllegalOrderError
from narrador.rules.state import Game, Status, TeamState
from narrador.templates.documents import efforts, frame
from narrador.templates.documents.players import Document


def _asked_for(game: Game, sides: list[Side], words: list[str]) -> list[tuple[Side, int]]:
    """All of one squad if that settles it; else each name is looked up in both."""
    found: list[list[tuple[Side, int]]] = []
    for side in sides:
        try:
            found.append([(side, i) for i in names.Squad(game.team(side)).find_all(words)])
        except InputError:
            if len(sides) == 1:
                raise
    if len(found) == 1:
        return found[0]
    both = TeamState(f"{game.home.name} e {game.away.name}", game.home.players + game.away.players)
    return [names.find_anyone(game, name) for name in names.Squad(both).split(words)]


def _row(game: Game, side: Side, index: int, sectors: int, rest: int) -> Document:
    player = game.player(side, index)
    allowed = movement.may_cover(player, sectors)
    pc = (movement.pc_after_covering(player, sectors, game.house) if allowed else player.pc) + rest
    return efforts.pc_row(game, side, index, player.pc, pc) | {
        "reserve": player.status is Status.BENCH,
        "allowed": allowed,
        "mobility": efforts.mobility(pc) if allowed else f"NÃO PODE: {efforts.mobility(player.pc)}",
    }


def command(
    teams: TeamOptions,
    prose: ProseOptions,
    output: OutputOptions,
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
    publisher = Publisher(output, prose)
    game, sides = team_options.squads_to_show(teams, match)
    sides = sides if game.tracked else [Side.HOME]
    sectors = None if move is None else values.integer(move, "--mover (setores)", 0, LONGEST_MOVE)
    asked = list(dict.fromkeys(_asked_for(game, sides, players))) if players else []
    for side, index in asked:
        if sectors and not movement.may_cover(game.player(side, index), sectors):
            raise IllegalOrderError(movement.cannot_move(game, side, index, sectors))
    everyone = [(side, index) for side in sides for index in game.team(side).available]
    recovery = fatigue.HALFTIME_RECOVERY if rest else 0
    rows = [_row(game, side, index, sectors or 0, recovery) for side, index in asked or everyone]
    publisher.publish(
        frame.document("fatigue", "cansaço", game, fatigue=rows, sectors=sectors, rest=recovery)
    )
