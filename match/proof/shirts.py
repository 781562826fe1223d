"""How a line names the players of one team."""

from collections import Counter
from collections.abc import Iterable

from narrador.rules.state import TeamState


class Shirts:
    """By shirt number. Whoever has none, or shares it, is `j` and his place on the sheet."""

    def __init__(self, team: TeamState) -> None:
        numbers = [player.sheet.number for player in team.players]
        wearers = Counter(numbers)
        self.names = [
            str(number) if number is not None and wearers[number] == 1 else f"j{place}"
            for place, number in enumerate(numbers, 1)
        ]

    def __getitem__(self, player: int) -> str:
        return self.names[player]

    def of(self, players: Iterable[int]) -> str:
        return " ".join(self.names[player] for player in players)

    def player(self, name: str) -> int:
        return self.names.index(name)

    def players(self, names: Iterable[str]) -> tuple[int, ...]:
        return tuple(map(self.player, names))
