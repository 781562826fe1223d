"""Collects the players of a text sheet, whether each takes part of a line or several lines."""

from narrador.reading.errors import quoted
from narrador.reading.sheets import strays, vocabulary
from narrador.reading.sheets.cards import Card
from narrador.reading.sheets.draft import Draft
from narrador.reading.sheets.headings import Heading, Section
from narrador.reading.sheets.marks import Marks
from narrador.reading.sheets.vocabulary import NAME_KEYS, STAT_KEYS
from narrador.reading.text import fold


class Roster:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section = Section()
        self.card: Card | None = None
        self._strays: list[strays.Stray] = []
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
        has_stats = not fields.keys().isdisjoint(STAT_KEYS)
        is_named = not fields.keys().isdisjoint(NAME_KEYS)
        is_loose = not has_stats and not marks.has_labelled_name and "name" in fields
        may_be_title = card and not card.has_stats and (card.loose or not self.draft.rows)
        if card and may_be_title and marks.has_labelled_name and "name" in card.fields:
            card = self._reopen(card)
        # A bare name may follow its own number or position, as it follows nothing else.
        awaits_name = card is not None and not card.has_name and not card.has_stats
        stands_alone = (is_loose or (is_named and has_stats)) and not awaits_name
        if card is None or stands_alone or not card.takes(fields, after_gap=after_gap):
            card = self._open(line, text, after_gap=after_gap)
            card.loose, card.one_line = is_loose, is_named and has_stats
        card.add(line, fields, after_gap=after_gap)
        if not is_loose:
            self.report(line, marks)
        card.remarks = marks.remarks if is_loose else card.remarks
        return card

    def _reopen(self, card: Card) -> Card | None:
        rest = card.without_first_line()
        self.close()
        self.card = rest
        return rest

    def report(self, line: int, marks: Marks) -> None:
        for remark in marks.remarks:
            self.draft.skip(f"{quoted(remark)} (linha {line})")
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
        if gender and not self.draft.rows:
            self.draft.gender = gender
        if card.fields.keys() - {"gender"} or not gender:
            stray = strays.Stray(card.line, card.text, card.fields, self.draft, listed=card.listed)
            stray.listed = stray.listed or (not card.loose and bool(self.draft.rows))
            stray.cause = card.cause or stray.cause
            stray.is_certain = card.cause is not None or (not card.loose and bool(self.draft.rows))
            self._strays.append(stray)
        else:
            self.draft.gender = gender

    def _keep(self, card: Card) -> None:
        if self.section.absent:
            self.draft.leave_out(card.line, card.text, "está entre os que não jogam")
            return
        for remark in card.remarks:
            self.draft.skip(f"{quoted(remark)} (linha {card.line})")
        self.draft.add(card.line, self.section.apply(card.fields))
        for key, line in card.lines.items():
            if line != card.line:
                self.draft.field_lines[card.line, key] = line

    def finish(self) -> None:
        self.close()
        strays.settle(self._strays, self.draft)
