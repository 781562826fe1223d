from narrador.cli.options import teams as team_options
from narrador.cli.options.match import MatchOption
from narrador.cli.options.post import OutputOptions, ProseOptions
from narrador.cli.options.teams import TeamOptions
from narrador.cli.output.publisher import Publisher
from narrador.rules import emotion
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.templates.documents import frame
from narrador.templates.documents.players import Document, card


def _team(game: Game, side: Side) -> Document:
    team = game.team(side)
    cards = (card(team, index) for index in team.on_pitch)
    return {
        "team": team.name,
        "ce": emotion.team_ce(game, side),
        "roll_modifier": emotion.on_roll(game, side).value,
        "force_modifier": emotion.on_force(game, side).value,
        "players_ce": emotion.own_ce(game, side),
        "pressure": -game.team(side.other).pressure,
        "players": [player | {"modifier": emotion.MODIFIER[player["ce"]]} for player in cards],
    }


def command(
    teams: TeamOptions, prose: ProseOptions, output: OutputOptions, match: MatchOption = None
) -> None:
    """Soma o controle emocional de um time, jogador por jogador.

    Exemplos:
      narrador ce -t trovoada
      narrador ce -t aurora -o cometa --pressao adversario
    """
    publisher = Publisher(output, prose)
    game, sides = team_options.squads_to_show(teams, match)
    shown = [_team(game, side) for side in sides]
    publisher.publish(frame.document("ce", "controle emocional", game, teams=shown))
