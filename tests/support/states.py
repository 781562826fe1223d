"""Games in any state in which a play or a cross may be owed."""

from hypothesis import strategies as st

from narrador.rules.field import Ball, Sector, Side
from narrador.rules.state import Action
from support import games


@st.composite
def duels(draw):
    house = {
        "movement": draw(st.sampled_from(["table", "per-sector"])),
        "tired_players": draw(st.sampled_from(["all", "principal"])),
    }
    ces = draw(st.lists(st.integers(1, 5), max_size=3))
    ball = Ball(draw(st.sampled_from(Side)), draw(st.sampled_from(Sector)))
    game = games.match(home_ces=ces, **house)
    game = game.owing(draw(st.sampled_from([Action.PLAY, Action.CROSS])), ball)
    for side in Side:
        most_pc = draw(st.sampled_from([0, 1, 4, 12]))
        game = game.with_team(side, special_points=draw(st.sampled_from([0, 0, 2, 3, 7])))
        for index in range(games.RESERVE):
            sheet = game.player(side, index).sheet._replace(ha=draw(st.integers(1, 9)))
            pc, run = draw(st.integers(0, most_pc)), draw(st.sampled_from([0, 0, 0, 1, 2]))
            player = game.player(side, index)._replace(
                sheet=sheet,
                pc=pc,
                sector=draw(st.sampled_from(Sector)) if pc else sheet.home,
                run_sectors=run,
                run_pc=pc + max(0, run - 1),
            )
            game = game.replacing_player(side, index, player)
    return game
