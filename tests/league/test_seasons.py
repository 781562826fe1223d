"""Random seasons, in which the program and a plain model must always agree."""

from copy import deepcopy
from random import Random

import pytest

from support.league_model import NOBODY, Model, Played, walkover
from support.leagues import squad

SYSTEMS = {
    "single": ("ABCDE", "--system single", 0, 1),
    "double": ("ABC", "--system double", 0, 2),
    "cup": ("ABC", "--system cup", 0, 1),
    "cup of two legs": ("ABCD", "--system cup --legs 2", 0, 2),
    "one group": ("ABC", "--system groups --groups 1 --advancing 2", 2, 1),
    "one group, two legs": ("ABC", "--system groups --groups 1 --advancing 2 --legs 2", 2, 2),
    "two groups": ("ABCDEF", "--system groups --groups 2 --advancing 2", 2, 1),
}
NAMES = ["Juca", "Bento", "Zito", "Tuca", "Nilo", "Pepe", "Vavá", "Didi", "Dario", "Roni"]
STEPS, SEEDS = 30, 4


class Season:
    def __init__(self, narrador, system, seed):
        teams, options, advancing, legs = SYSTEMS[system]
        self.narrador, self.random = narrador, Random(f"{system} {seed}")
        # The name on each shirt.
        self.squads = {team: dict(enumerate(["Ari", *NAMES[:2]], 1)) for team in teams}
        sheets = [self.sheet(team) for team in teams]
        tiebreaks = "--in-order --tiebreaks wins,goal-difference,goals,cards"
        drawn = narrador.json(f"league new T {options} {tiebreaks}", *sheets)
        is_a_cup = drawn["system"] == "cup"
        groups = [group["teams"] for group in drawn["groups"]] or [list(teams)] * (not is_a_cup)
        games = [(0, game["home"], game["away"]) for games in drawn["rounds"] for game in games]
        self.model = Model(list(teams), groups, games * bool(groups), advancing, legs)
        self.history = []

    def sheet(self, team):
        return squad(team, *(f"{shirt} {name}" for shirt, name in self.squads[team].items()))

    def run(self, line, *words):
        self.history.append(deepcopy((self.model, self.squads)))
        self.narrador.ok(f"league {line}", *words, "--format=json")

    def at(self, game):
        stage = "mata-mata" if game[0] else "grupos"
        return f"{game[1]} {game[2]} --round {stage} --override"

    def open_games(self):
        model = self.model
        unplayed = (game for game in model.games() if not model.result(game))
        return [game for game in unplayed if not (game[0] and model.winner(model.tie_of(game)))]

    def recorded_games(self):
        found = ((game, self.model.recorded(game)) for game in self.model.games())
        return [game for game, result in found if result and not result.by_withdrawal]

    def result(self, game):
        random, trial = self.random, deepcopy(self.model)
        out = self.model.out_of(game)
        people = [(t, s) for t in game[1:] for s in self.squads[t] if (t, s) not in out]
        new = Played({team: random.randrange(3) for team in game[1:]})
        for team, goals in new.goals.items():
            own = [person for person in people if person[0] == team]
            new.scorers += random.choices(own, k=random.randint(0, goals)) if own else []
        booked = random.sample(people, min(len(people), random.randrange(4)))
        new.cards = {person: random.choice(["yellow", "yellow", "red"]) for person in booked}
        words = [f"--goal={team}:{shirt}" for team, shirt in new.scorers]
        words += [f"--card={team}:{shirt}={colour}" for (team, shirt), colour in new.cards.items()]
        trial.record(game, deepcopy(new))
        if (tie := trial.tie_of(game)) and all(map(trial.result, tie)) and not trial.winner(tie):
            new.kicks_won_by = random.choice(game[1:])
            words.append("--shootout=" + ("4x3" if new.kicks_won_by == game[1] else "3x4"))
        self.run(f"result {self.at(game)}", "{}x{}".format(*new.goals.values()), *words)
        self.model.record(game, new)

    def walkover(self, game):
        winner = self.random.choice([*game[1:], *game[1:], NOBODY])
        self.run(f"walkover {self.at(game)} --winner", "none" if winner == NOBODY else winner)
        self.model.record(game, walkover(game, winner))

    def withdraw(self, team):
        self.run("withdraw", team)
        self.model.withdraw(team)

    def deduct(self, team):
        self.run(f"deduct {team} 2 --reason atraso")
        self.model.deducted[team] += 2

    def new_sheet(self, team):
        """A player gets another name, or a namesake."""
        before, players = deepcopy((self.model, self.squads)), self.squads[team]
        shirt = self.random.choice(list(players))
        if self.random.random() < 0.5:
            players[shirt], answer = self.random.choice(NAMES), f"--same={shirt}={shirt}"
        else:
            players[len(players) + 1] = players[shirt]
            answer = f"--new={len(players)}"
        self.run(f"sheet {team}", self.sheet(team), answer)
        self.history[-1] = before

    def undo(self, _entry):
        self.narrador.ok("league undo")
        self.model, self.squads = self.history.pop()

    def step(self):
        model = self.model
        staying = [team for team in model.teams if team not in model.gone]
        moves = [
            (12, self.result, self.open_games()),
            (2, self.walkover, self.open_games()),
            (4, self.result, self.recorded_games()),
            (1, self.walkover, self.recorded_games()),
            (1, self.withdraw, [] if model.champion() else staying),
            (1, self.deduct, model.teams if model.groups else []),
            (2, self.new_sheet, staying),
            (2, self.undo, self.history),
        ]
        moves = [move for move in moves if move[2]]
        _, act, options = self.random.choices(moves, [move[0] for move in moves])[0]
        act(self.random.choice(options))

    def label(self, person):
        players = self.squads[person[0]]
        name = players[person[1]]
        return person[0], f"{name} nº {person[1]}" if [*players.values()].count(name) > 1 else name

    def check(self):
        model, shown = self.model, self.narrador.json("league round 1")
        keys = ("team", "points", "wins", "goal_difference", "goals_for")
        ranked = (team for group in model.groups for team in model.ranked(group, model.gone))
        table = [(team, *model.row(team)[:4]) for team in ranked]
        assert [tuple(row[key] for key in keys) for row in shown["table"]] == table
        assert shown["champion"] == model.champion()
        bans = {(ban["team"], ban["player"]): ban["matches"] for ban in shown["suspensions"]}
        assert bans == {self.label(person): count for person, count in model.bans()[0].items()}
        goals = {self.label(person): count for person, count in model.scorers().items()}
        assert len(shown["scorers"]) + shown["more_scorers"] == len(goals)
        assert all(goals[row["team"], row["player"]] == row["goals"] for row in shown["scorers"])


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_table_the_bans_and_the_champion_are_the_models(narrador, system, seed):
    season = Season(narrador, system, seed)
    for _ in range(STEPS):
        season.step()
        season.check()
