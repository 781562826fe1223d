"""Who is who in a thread, as the narrator has said once."""

from typing import NamedTuple

from .text import nickname_key


class Nickname(NamedTuple):
    """`player` is his label in that team. Empty, it forgets the nickname."""

    team: str
    nickname: str
    player: str


class WhoIsWho(NamedTuple):
    # The accounts that post the forum's dice, and that narrate.
    roller: str = ""
    narrator: str = ""
    # Each team's name, with its manager's account.
    managers: tuple[tuple[str, str], ...] = ()
    nicknames: tuple[Nickname, ...] = ()

    def over(self, older: "WhoIsWho") -> "WhoIsWho":
        both = (*older.nicknames, *self.nicknames)
        return WhoIsWho(
            self.roller or older.roller,
            self.narrator or older.narrator,
            tuple(dict((*older.managers, *self.managers)).items()),
            tuple({(said.team, nickname_key(said.nickname)): said for said in both}.values()),
        )

    def manager(self, team: str) -> str:
        return dict(self.managers).get(team, "")
