"""A match between two managers who see nothing but the narrator's latest post."""

import re
from collections import Counter
from random import Random

from support import posts
from support.running import write
from support.threads import Thread

MANAGERS = {"Zé": "Aurora", "Lari": "Cometa"}
_LINE = r"(?:Ataque|Defesa|Chute|ME|Frase): .*\n"


class Forum:
    """`counts` has the posts of each kind. Any order that is refused fails the match."""

    def __init__(self, narrador, seed, options):
        self.narrador, self.random, self.thread = narrador, Random(seed), Thread()
        self.counts, self.turn_start = Counter(), 0
        self.narrate(f"match new aurora cometa --managers Zé,Lari --kickoff home {options}")

    def publish(self, post):
        self.latest = posts.as_read(post)
        self.thread.publish(post)
        self.counts["narrator"] += 1

    def narrate(self, line):
        self.turn_start = len(self.thread.posts)
        self.publish(self.narrador.ok(line).out)

    def roll(self, member, count):
        self.thread.roll(member, ", ".join(str(self.random.randint(1, 8)) for _ in range(count)))

    def _changed(self, line, team):
        """Half the time, for others whom the table shows at the ball."""
        table = re.search(rf"(?m)^{team}(?: · .*)?\n((?:-?\d+/-?\d+ .*\n)+)", self.latest)
        if not (table and line.startswith(("Ataque", "Defesa"))) or self.random.random() < 0.5:
            return line
        able = re.findall(r"(\w+) \(\d", table[1])[:6]
        names = self.random.sample(able, self.random.randint(1, min(4, len(able))))
        label, _, intent = re.fullmatch(r"(\w+): (.*?)( - .*)?", line).groups("")
        if intent and "cruzamento" in re.search("A seguir:.*", self.latest)[0]:
            intent = self.random.choice([intent, " - cruzamento"])
        return (
            f"{label}: {', '.join(names)}{re.sub(r'chute do .*', f'chute do {names[-1]}', intent)}"
        )

    def answer(self):
        for manager, team in MANAGERS.items():
            if not (call := re.search(rf"(?m)^{manager} (.*)\n((?:{_LINE})*)", self.latest)):
                continue
            lines = call[2].splitlines()
            # Once the ball may move, the table's reach is no longer sure.
            if "ME: avancar\n" not in self.latest:
                lines = [self._changed(line, team) for line in lines]
            if lines:
                self.thread.say(manager, "\n".join(lines))
                self.counts["order"] += 1
            if dice := re.search(r"(\d)d8", call[1]):
                self.roll(manager, int(dice[1]))
        if "O narrador rola o dado da tabela" in self.latest:
            self.roll("Narrador", 1)

    def play(self):
        while "FIM DE JOGO" not in self.latest:
            if "A seguir: o apito" in self.latest:
                self.narrate("match halftime" if "1º tempo" in self.latest[:200] else "match end")
                continue
            self.answer()
            while self.narrador.json(self._read())["doubts"]:
                self._ask_for_a_loose_ball()
            self.narrate(f"{self._read()} --yes")
        return self.counts

    def _read(self):
        return f"read {write('topico.html', self.thread.page(self.turn_start))}"

    def _ask_for_a_loose_ball(self):
        """The only dice that no post can ask for ahead. Both are asked for at once."""
        self.publish(self.narrador.ok(f"{self._read()} --remind").out)
        asked = re.findall(r"(\w+) não rolou o dado d\w \w+ na disputa da sobra", self.latest)
        assert sorted(asked) == sorted(MANAGERS), self.latest
        self.counts["loose ball"] += 1
        for manager in asked:
            self.roll(manager, 1)
