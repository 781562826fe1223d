"""Lines with no stats: the title, a remark, or a player whose stats are missing.

They are judged last, since a squad that is complete without them tells much.
"""

from narrador.reading.errors import quoted
from narrador.reading.sheets import headings, prose, team_facts
from narrador.reading.sheets.draft import Draft, Fields, lacks_ha
from narrador.reading.sheets.vocabulary import undecorated
from narrador.reading.text import fold
from narrador.rules.team import MAX_STARTERS

# They also start the names of clubs: `CA Juventus`, `Ponta Grossa`.
_CLUB_PREFIXES = ("ca", "sa", "pe", "ponta", "gol", "mc", "rb", "cf", "ss", "fb", "cam")


class Stray:
    def __init__(self, line: int, text: str, fields: Fields, draft: Draft, *, listed: bool) -> None:
        self.line, self.text, self.fields = line, undecorated(text), fields
        # True right below a player or a heading, where the next player is expected.
        self.listed = listed
        self.comes_first = not draft.rows and not draft.problems
        self.is_comment = text.startswith(("#", "//")) and "number" not in fields
        self.is_certain = False
        # What to say if it is a player after all.
        self.cause = lacks_ha(fields.get("name", self.text)[:60])

    @property
    def marks_a_player(self) -> bool:
        """Tells `9 Mateus` and `AT Mateus` from the teams `15 de Novembro` and `CA Juventus`."""
        position, numbered = fold(self.fields.get("position", "")), "number" in self.fields
        if self.is_comment or (self.comes_first and prose.names_a_club(self.text)):
            return False
        if position in _CLUB_PREFIXES and self.comes_first:
            return numbered
        if self.comes_first and not self.listed and fold(self.text.split("-")[-1]) == position:
            return numbered
        leads = numbered and not self.text[0].isalpha() and fold(self.text).split()[1:2] != ["de"]
        return bool(position) or leads or "status" in self.fields


def _choose_title(strays: list[Stray], *, complete: bool) -> Stray | None:
    early = [s for s in strays if s.comes_first and not s.is_certain]
    early = [stray for stray in early if not prose.is_greeting(stray.text)]
    early = [s for s in early if team_facts.title(s.text) and not s.listed] or early[:1]
    plain = [stray for stray in early if not stray.marks_a_player]
    if plain:
        return min(plain, key=lambda stray: (prose.is_chatter(stray.text), ":" in stray.text))
    is_whole = early and early[0].fields.keys() >= {"number", "position"}
    return early[0] if early and complete and not is_whole and not early[0].listed else None


def _is_missing_player(stray: Stray, *, complete: bool) -> bool:
    text = stray.text
    if stray.is_comment or prose.is_pleasantry(text):
        return False
    if stray.is_certain:
        return True
    if stray.marks_a_player and not (prose.is_chatter(text) or prose.is_sentence(text[3:])):
        return True
    if complete:
        return stray.listed and not prose.is_remark(text) and not prose.is_chatter(text)
    return stray.marks_a_player or headings.mentions_reserves(text) or not prose.is_remark(text)


def settle(strays: list[Stray], draft: Draft) -> None:
    starters = sum(
        fields.get("status", fields.get("section")) != "reserva" for _, fields in draft.rows
    )
    complete = starters >= MAX_STARTERS
    title = None if draft.name else _choose_title(strays, complete=complete)
    if title:
        draft.name = team_facts.title(title.text)
        if title.marks_a_player:
            draft.doubt(f"li {quoted(title.text)} como o nome do time, e não como um jogador")
    for stray in strays:
        if stray is title or fold(team_facts.title(stray.text)) == fold(draft.name or " ."):
            continue
        if not _is_missing_player(stray, complete=complete):
            if not prose.is_pleasantry(stray.text):
                draft.skip_line(stray.line, stray.text)
        elif stray is strays[0] and stray.comes_first and not stray.listed and not draft.name:
            draft.problem(
                stray.line,
                f"{quoted(stray.text)} parece um jogador sem HA. Se é o nome do time, escreva "
                '"Time:" antes dele',
            )
        else:
            draft.problem(stray.line, stray.cause)
