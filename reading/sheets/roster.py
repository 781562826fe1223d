"""Collects the players of a text sheet, whether each takes part of a line or several lines."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...rules.team import MAX_STARTERS
from ..errors import quoted
from ..text import fold
from . import team_facts, vocabulary
from .draft import Draft, Fields, UnreadableError, is_starter, lacks_ha
from .player_line import Marks
from .vocabulary import NAME_KEYS, STAT_KEYS, Heading, Section, has_name, has_stats, undecorated

_SHOWN = {"position": "a posição", "number": "o número da camisa", "sector": "o setor"}

# They also start the names of clubs: `CA Juventus`, `Ponta Grossa`.
_CLUB_PREFIXES = ("ca", "sa", "pe", "ponta", "gol", "mc", "rb", "cf", "ss", "fb", "cam")


@dataclass
class Card:
    """Gathers fields until a line belongs to the next player. Most hold just one line."""

    line: int
    text: str
    # True right below a player or a heading, where the next player is expected.
    listed: bool
    fields: Fields = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    # True if its name came with no label and no stats, and so may be no player's.
    loose: bool = False
    # True if the player was whole on his first line.
    one_line: bool = False
    spans_a_gap: bool = False
    # The words of a loose line that were not used, told only if it proves to be a player.
    remarks: Sequence[str] = ()
    # Why a line that is surely a player's shows no stats.
    cause: str | None = None

    @property
    def has_stats(self) -> bool:
        return has_stats(self.fields)

    def takes(self, fields: Fields, *, after_gap: bool) -> bool:
        """Whether a line that is not a whole player continues this one."""
        keys = fields.keys() - {"called"}
        if not self.fields:
            return True
        if not keys.isdisjoint(self.fields.keys() & {next(iter(self.fields)), *NAME_KEYS}):
            return False
        if has_stats(fields):
            return True
        if self.one_line:
            return not after_gap and keys.isdisjoint({"gender", *NAME_KEYS, *self.fields})
        is_whole = has_name(self.fields) and "ha" in self.fields
        return not (after_gap and is_whole and not self.spans_a_gap)

    def add(self, line: int, fields: Fields, *, after_gap: bool) -> None:
        self.spans_a_gap = self.spans_a_gap or (after_gap and bool(self.fields))
        for key, value in fields.items():
            if self.fields.setdefault(key, value) != value or (
                key in STAT_KEYS and key in self.lines
            ):
                what = key.upper() if key in STAT_KEYS else _SHOWN.get(key, "este campo")
                raise UnreadableError(
                    f"{what} aparece duas vezes para o mesmo jogador. Se este é outro, falta o "
                    "nome dele"
                )
            self.lines[key] = line

    def without_first_line(self) -> "Card | None":
        """What a title took from the card below it, whose name did not come first."""
        later = {k: n for k, n in self.lines.items() if n != self.line and k != "gender"}
        if not later:
            return None
        fields = {key: self.fields.pop(key) for key in later}
        return Card(min(later.values()), self.text, listed=True, fields=fields, lines=later)


class Stray:
    """A card with no stats: the title, a remark, or a player whose stats are missing."""

    def __init__(self, card: Card, draft: Draft) -> None:
        self.line, self.text, self.fields = card.line, undecorated(card.text), card.fields
        is_in_the_squad = not card.loose and bool(draft.rows)
        self.listed = card.listed or is_in_the_squad
        self.is_certain = card.cause is not None or is_in_the_squad
        self.comes_first = not draft.rows and not draft.problems
        self.is_comment = card.text.startswith(("#", "//")) and "number" not in card.fields
        # What to say if it is a player after all.
        self.cause = card.cause or lacks_ha(card.fields.get("name", self.text)[:60])

    @property
    def marks_a_player(self) -> bool:
        """Tells `9 Mateus` and `AT Mateus` from the teams `15 de Novembro` and `CA Juventus`."""
        position, numbered = fold(self.fields.get("position", "")), "number" in self.fields
        if self.is_comment or (self.comes_first and vocabulary.names_a_club(self.text)):
            return False
        if position in _CLUB_PREFIXES and self.comes_first:
            return numbered
        if self.comes_first and not self.listed and fold(self.text.split("-")[-1]) == position:
            return numbered
        leads = numbered and not self.text[0].isalpha() and fold(self.text).split()[1:2] != ["de"]
        return bool(position) or leads or "status" in self.fields


def _choose_title(strays: list[Stray], *, complete: bool) -> Stray | None:
    early = [s for s in strays if s.comes_first and not s.is_certain]
    early = [stray for stray in early if not vocabulary.is_greeting(stray.text)]
    early = [s for s in early if team_facts.title(s.text) and not s.listed] or early[:1]
    plain = [stray for stray in early if not stray.marks_a_player]
    if plain:
        return min(plain, key=lambda stray: (vocabulary.is_chatter(stray.text), ":" in stray.text))
    is_whole = early and early[0].fields.keys() >= {"number", "position"}
    return early[0] if early and complete and not is_whole and not early[0].listed else None


def _is_missing_player(stray: Stray, *, complete: bool) -> bool:
    text = stray.text
    if stray.is_comment or vocabulary.is_pleasantry(text):
        return False
    if stray.is_certain:
        return True
    if stray.marks_a_player and not (
        vocabulary.is_chatter(text) or vocabulary.is_sentence(text[3:])
    ):
        return True
    if complete:
        return stray.listed and not vocabulary.is_remark(text) and not vocabulary.is_chatter(text)
    return (
        stray.marks_a_player or vocabulary.mentions_reserves(text) or not vocabulary.is_remark(text)
    )


def _settle_strays(strays: list[Stray], draft: Draft) -> None:
    """They are judged last, since a squad that is complete without them tells much."""
    complete = sum(is_starter(fields) for _, fields in draft.rows) >= MAX_STARTERS
    title = None if draft.name else _choose_title(strays, complete=complete)
    if title:
        draft.name = team_facts.title(title.text)
        if title.marks_a_player:
            draft.doubt(f"li {quoted(title.text)} como o nome do time, e não como um jogador")
    for stray in strays:
        if stray is title or fold(team_facts.title(stray.text)) == fold(draft.name or " ."):
            continue
        if not _is_missing_player(stray, complete=complete):
            if not vocabulary.is_pleasantry(stray.text):
                draft.skip_line(stray.line, stray.text)
        elif stray is strays[0] and stray.comes_first and not stray.listed and not draft.name:
            draft.problem(
                stray.line,
                f"{quoted(stray.text)} parece um jogador sem HA. Se é o nome do time, escreva "
                '"Time:" antes dele',
            )
        else:
            draft.problem(stray.line, stray.cause)


class Roster:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section = Section()
        self.card: Card | None = None
        self._strays: list[Stray] = []
        self._below_heading = self._below_player = False

    def enter(self, found: Heading) -> None:
        self.close()
        self.section.enter(found)
        self._below_heading = True

    def interrupt(self) -> None:
        """A line about something else came between the players."""
        self._below_player = False

    def _open(self, line: int, text: str, *, after_gap: bool) -> Card:
        self.close()
        listed = self._below_heading or (self._below_player and not after_gap)
        self._below_heading = False
        self.card = Card(line, text, listed=listed)
        return self.card

    def add(self, line: int, text: str, marks: Marks, *, after_gap: bool) -> Card:
        fields, card = marks.fields, self.card
        is_whole = has_name(fields) and has_stats(fields)
        is_loose = not has_stats(fields) and not marks.has_labelled_name and "name" in fields
        may_be_title = card and not card.has_stats and (card.loose or not self.draft.rows)
        if card and may_be_title and marks.has_labelled_name and "name" in card.fields:
            card = card.without_first_line()
            self.close()
            self.card = card
        # A bare name may follow its own number or position, as it follows nothing else.
        awaits_name = card is not None and not has_name(card.fields) and not card.has_stats
        stands_alone = (is_loose or is_whole) and not awaits_name
        if card is None or stands_alone or not card.takes(fields, after_gap=after_gap):
            card = self._open(line, text, after_gap=after_gap)
            card.loose, card.one_line = is_loose, is_whole
        card.add(line, fields, after_gap=after_gap)
        if is_loose:
            card.remarks = marks.remarks
        else:
            self._report(line, marks)
        return card

    def _report(self, line: int, marks: Marks) -> None:
        for remark in marks.remarks:
            self.draft.skip_words(line, remark)
        if marks.other_positions:
            first = marks.fields["position"]
            self.draft.doubt(f"a linha {line} tem mais de uma posição; vale {quoted(first)}")

    def close(self) -> None:
        card, self.card = self.card, None
        if card is None:
            return
        self._below_player = card.has_stats
        if card.has_stats:
            self._keep(card)
            return
        gender = vocabulary.GENDERS.get(fold(card.fields.get("gender", "")))
        is_only_gender = gender and card.fields.keys() == {"gender"}
        if gender and (is_only_gender or not self.draft.rows):
            self.draft.gender = gender
        if not is_only_gender:
            self._strays.append(Stray(card, self.draft))

    def _keep(self, card: Card) -> None:
        if self.section.absent:
            self.draft.leave_out(card.line, card.text, "está entre os que não jogam")
            return
        for remark in card.remarks:
            self.draft.skip_words(card.line, remark)
        self.draft.add(card.line, self.section.apply(card.fields))
        for key, line in card.lines.items():
            if line != card.line:
                self.draft.field_lines[card.line, key] = line

    def finish(self) -> None:
        self.close()
        _settle_strays(self._strays, self.draft)
