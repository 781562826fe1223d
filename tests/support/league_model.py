"""A league as docs/league.md tells it, in plain sums. It imports nothing of the program.

A team is its name, and a person is (team, shirt). A game is (phase, home, away).
"""

from collections import Counter
from dataclasses import dataclass, field

NOBODY = "nobody"


@dataclass
class Played:
    goals: dict
    walkover: bool = False
    kicks_won_by: str | None = None
    scorers: list = field(default_factory=list)
    cards: dict = field(default_factory=dict)
    out: frozenset = frozenset()
    by_withdrawal: bool = False


def walkover(game, winner, **more):
    return Played({team: 3 * (team == winner) for team in game[1:]}, walkover=True, **more)


class Model:
    def __init__(self, teams, groups, group_games, advancing, legs):
        self.teams, self.groups, self.group_games = teams, groups, group_games
        self.advancing, self.legs = advancing, legs
        # In the order in which they were first recorded.
        self.played = {}
        self.gone, self.gone_before_the_cup, self.deducted = [], [], Counter()

    def key(self, game):
        """A single game is the same one whoever is at home."""
        return game if self.legs == 2 or not game[0] else (game[0], *sorted(game[1:]))

    def recorded(self, game):
        return self.played.get(self.key(game))

    def result(self, game):
        other_leg = self.recorded((game[0], game[2], game[1])) if game[0] else None
        staying = [team for team in game[1:] if team not in self.gone]
        if self.recorded(game) or len(staying) == 2 or (other_leg and other_leg.walkover):
            return self.recorded(game)
        return walkover(game, staying[0] if staying else NOBODY)

    def row(self, team):
        points = wins = scored = conceded = reds = yellows = 0
        for game in self.group_games:
            if team in game and (result := self.result(game)):
                ours = result.goals[team]
                theirs = sum(result.goals.values()) - ours
                wins += ours > theirs
                points += 3 if ours > theirs else ours == theirs and not result.walkover
                scored, conceded = scored + ours, conceded + theirs
                own = [colour for person, colour in result.cards.items() if person[0] == team]
                reds, yellows = reds + own.count("red"), yellows + own.count("yellow")
        return points - self.deducted[team], wins, scored - conceded, scored, -reds, -yellows

    def ranked(self, group, last):
        return sorted(sorted(group), key=lambda t: (t not in last, self.row(t)), reverse=True)

    def seeds(self):
        if not self.groups:
            return self.teams
        if not self.advancing or not all(map(self.result, self.group_games)):
            return []
        tables = [self.ranked(group, self.gone_before_the_cup) for group in self.groups]
        return [table[rank] for rank in range(self.advancing) for table in tables]

    def winner(self, legs):
        results = [result for result in map(self.result, legs) if result]
        if forfeit := next((result for result in results if result.walkover), None):
            return next((team for team, goals in forfeit.goals.items() if goals), NOBODY)
        if len(results) < len(legs):
            return None
        one, other = legs[0][1:]
        lead = sum(result.goals[one] - result.goals[other] for result in results)
        kicks = [result.kicks_won_by for result in results if result.kicks_won_by]
        return one if lead > 0 else other if lead < 0 else kicks[-1] if kicks else None

    def cup(self):
        """Each tie's legs, and who wins the last round. Up to four teams."""
        seeds, ties = self.seeds(), []
        slots = [*seeds, NOBODY][:4] if seeds[2:] else seeds
        slots = [slots[place] for place in (0, 3, 1, 2)] if seeds[2:] else slots
        phase = 0
        while slots[1:]:
            phase, pairs, slots = phase + 1, zip(slots[::2], slots[1::2], strict=True), []
            for first, second in pairs:
                if None in (first, second):
                    slots.append(None)
                elif NOBODY in (first, second):
                    slots.append(first if second == NOBODY else second)
                else:
                    ties.append([(phase, second, first), (phase, first, second)][-self.legs :])
                    slots.append(self.winner(ties[-1]))
        return ties, (slots[0] if slots else None), phase

    def games(self):
        return [*self.group_games, *(leg for legs in self.cup()[0] for leg in legs)]

    def tie_of(self, game):
        return next((legs for legs in self.cup()[0] if game in legs), None)

    def champion(self):
        if self.groups and not self.advancing:
            leader = self.ranked(self.teams, self.gone)[0]
            is_over = all(map(self.result, self.group_games))
            return leader if is_over and leader not in self.gone else None
        _, winner, last = self.cup()
        finals = (self.recorded(game) for game in self.games() if game[0] == last)
        was_played = any(final and not final.by_withdrawal for final in finals)
        return None if winner == NOBODY or (winner in self.gone and not was_played) else winner

    def standing(self):
        """The games that count, phase by phase."""
        keys = {self.key(game): game for game in self.games()}
        games = [keys[key] for key in self.played if key in keys]
        games += [game for game in keys.values() if game not in games and self.result(game)]
        return sorted(games, key=lambda game: game[0])

    def bans(self):
        """The matches that each has yet to sit out, and who sat out each game."""
        bans, yellows, sat_out = Counter(), Counter(), {}
        for game in self.standing():
            result = self.result(game)
            banned = {person for person in +bans if person[0] in game}
            sat_out[game] = banned & result.out if self.recorded(game) else banned
            bans.subtract(sat_out[game])
            for person, colour in result.cards.items():
                yellows[person] += colour == "yellow"
                bans[person] += colour == "red" or yellows[person] % 3 == 0
        return +bans, sat_out

    def out_of(self, game):
        bans, sat_out = self.bans()
        return frozenset(sat_out.get(game, (person for person in bans if person[0] in game)))

    def scorers(self):
        return Counter(person for game in self.standing() for person in self.result(game).scorers)

    def record(self, game, new):
        new.out, old = self.out_of(game), self.recorded(game)
        for team in game[1:] if old else ():
            his = [person for person in old.scorers if person[0] == team]
            excess = max(0, len(his) - new.goals[team])
            if not new.walkover and all(person[0] != team for person in new.scorers):
                new.scorers += [p for p in set(his) for _ in range(his.count(p) - excess)]
        new.cards = {**(old.cards if old else {}), **new.cards}
        self.played[self.key(game)] = new

    def withdraw(self, team):
        has_begun = not self.groups or any(key[0] for key in self.played)

        def settle(*, cup_too):
            own = [game for game in self.games() if team in game and (cup_too or not game[0])]
            for game, result in [(game, self.result(game)) for game in own]:
                if result and not self.recorded(game):
                    result.by_withdrawal = True
                    self.record(game, result)

        settle(cup_too=has_begun)
        self.gone.append(team)
        self.gone_before_the_cup += [team] * (not has_begun)
        settle(cup_too=True)
