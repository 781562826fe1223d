"""House rules: the rulings that a forum may switch."""

from typing import Literal, NamedTuple


class HouseRules(NamedTuple):
    movement: Literal["table", "per-sector"] = "table"
    tired_players: Literal["all", "principal"] = "all"
    defender_pays: bool = True
    offside: Literal["opposing-half", "from-midfield"] = "opposing-half"
    pressure: Literal["once", "stacks"] = "once"
    shot_force: Literal["new", "play"] = "new"
    fouls: Literal["flag", "auto"] = "flag"
    starting_pc: int = 10
    plays_per_half: int = 20
    rest: Literal["full", "capped"] = "full"
    keeper_nerves: bool = True

    def changed(self) -> dict[str, str | int | bool]:
        """The keys that differ from the default."""
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults[key]}
