"""What a squad costs (ruling `budget`)."""

from narrador.rules.team import Team


def cost(team: Team) -> int:
    return sum(player.ha + player.ce + player.pc for player in team.players)
