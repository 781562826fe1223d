"""Random legal matches, through the command line and a real file."""

import os
import shutil
import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from narrador.rules.field import Sector
from narrador.rules.orders import SpecialMove
from support import posts
from support.matches import opened
from support.running import Runner, write

sides = st.sampled_from(["home", "away"])
shirts = st.integers(1, 15)
# Ends in a pair that settles any loose ball.
dice = st.lists(st.integers(1, 8), min_size=7, max_size=7).map(
    lambda faces: ",".join(map(str, [*faces, 8, 1, 8, 1, 1, 8]))
)
HOUSES = ["", 'fouls = "auto"\nshot_force = "play"', 'movement = "per-sector"\npressure = "stacks"']


class Match(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.start = Path.cwd()
        os.chdir(tempfile.mkdtemp(dir=self.start))
        self.narrador = Runner()
        self.past = []

    def teardown(self):
        folder = Path.cwd()
        os.chdir(self.start)
        shutil.rmtree(folder)

    def run(self, line, *words):
        """Only a command can change the file, so it is read once after each."""
        result = self.narrador(line, *words)
        self.state = opened(Path("partida.narrador")).state
        return result

    def attempt(self, line):
        before = self.state
        result = self.run(line)
        assert result.code in (0, 2), result.err
        if result.code == 0:
            self.past.append(before)
            posts.check(result.out, "forumeiros")
        else:
            assert (result.out, self.state) == ("", before)
        return result

    @initialize(house=st.sampled_from(HOUSES))
    def open_match(self, house):
        assert self.run("match new veteranos trovoada --rules", write("r.toml", house)).code == 0

    @precondition(lambda self: not self.state.game.finished)
    @rule(
        faces=dice,
        intent=st.sampled_from(["advance", "carry", "shot", "cross"]),
        turn=st.integers(0, 10),
    )
    def do_what_is_owed(self, faces, intent, turn):
        """No dead end: some order is always legal, with no override."""
        game = self.state.game
        squads = [game.team(game.ball.side), game.team(game.ball.side.other)]
        attackers, defenders = (
            [squad.players[i].sheet.number for i in squad.on_pitch[turn:] + squad.on_pitch[:turn]]
            for squad in squads
        )
        if intent == "cross" and game.ball.sector.depth < 4:
            intent = "carry"
        line = {
            "toss": "match toss",
            "play": f"attack {{}} --against {{}} --intent {intent}",
            "cross": "cross {} --against {}",
        }.get(game.owed, "shot {} --keeper {}")
        while (
            result := self.attempt(f"{line.format(attackers[0], defenders[0])} --dice {faces}")
        ).code:
            blamed = next(p.sheet.name for p in squads[0].players if p.sheet.number == attackers[0])
            (attackers if result.err.startswith(f"Erro: {blamed} ") else defenders).pop(0)

    @rule(first=dice, second=dice, turn=st.integers(0, 10))
    def go_forward(self, first, second, turn):
        for faces in (first, second) if not self.state.game.finished else ():
            self.do_what_is_owed(faces, "carry", turn)

    @rule(side=sides, move=st.sampled_from(SpecialMove), shirt=st.none() | shirts)
    def spend(self, side, move, shirt):
        self.attempt(f"spend {side} {move} {f'--player {shirt}' if shirt else ''}")

    @rule(side=sides, shirt=shirts, sector=st.sampled_from(Sector))
    def move(self, side, shirt, sector):
        self.attempt(f"move {side} {shirt} {sector}")

    @rule(side=sides, leaving=st.integers(1, 11), entering=st.integers(12, 15))
    def substitute(self, side, leaving, entering):
        self.attempt(f"sub {side} {leaving} {entering}")

    @rule(card=st.sampled_from(["", "--card yellow", "--card red"]))
    def foul(self, card):
        self.attempt(f"foul {card}")

    @precondition(lambda self: self.state.game.play >= 6)
    @rule()
    def whistle(self):
        self.attempt("match halftime" if self.state.game.half == 1 else "match end")

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        assert self.run("undo").code == 0
        assert self.state == self.past.pop()

    @invariant()
    def the_game_is_sound(self):
        game = self.state.game
        assert game.ball.side in ("home", "away")
        assert game.home.score + game.away.score == len(game.goals)
        for team in (game.home, game.away):
            assert 1 <= len(team.on_pitch) <= 11
            assert all(player.pc >= 0 for player in team.players)
            playing = (team.players[index] for index in team.on_pitch)
            assert all(player.pc or player.sector == player.sheet.home for player in playing)


TestMatch = Match.TestCase
# Shrinking a failure would replay whole matches for minutes.
TestMatch.settings = settings(max_examples=10, stateful_step_count=40, phases=[Phase.generate])
