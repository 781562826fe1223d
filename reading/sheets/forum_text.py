"""Sheets as text, typed or copied from a forum post: decides what each line is."""

from narrador.reading.errors import quoted
from narrador.reading.sheets import (
    headings,
    labels,
    line_kinds,
    line_up,
    player_line,
    positions,
    prose,
    team_facts,
    text_lines,
    vocabulary,
)
from narrador.reading.sheets.draft import Draft, Line, UnreadableError, lacks_ha
from narrador.reading.sheets.marks import Marks
from narrador.reading.sheets.roster import Roster
from narrador.reading.sheets.text_lines import TextLine
from narrador.reading.sheets.tokens import Tokens, at, has_content, text_of, trimmed
from narrador.reading.text import fold

_NOBODY = vocabulary.terms("nenhum,nenhuma,ninguem,nao tem,nao tenho,nao ha,sem reservas")
_DASHES = ("-", "–", "—", "->", "=>", "→", "=")


class _Reader:
    def __init__(self, lines: list[TextLine], draft: Draft) -> None:
        self.draft, self.roster = draft, Roster(draft)
        players = [line.tokens for line in lines if labels.has_stats(line.tokens)]
        # Where every player starts with `#`, it is the list's bullet.
        self.has_comments = not all(map(line_kinds.is_commented, players))
        self.label_set_position = False

    def read(self, line: TextLine, below: Tokens) -> None:
        if (
            self.has_comments
            and line_kinds.is_commented(line.tokens)
            and labels.has_stats(line.tokens)
        ):
            self.draft.leave_out(line.number, text_of(trimmed(line.tokens)), "está comentada")
            return
        clauses = line_up.clauses(line.tokens)
        for clause in clauses:
            # In running text, the full stop belongs to the sentence.
            ends_sentence = len(clauses) > 1 and clause[-1].text == "."
            if has_content(clause):
                self._read_clause(line, clause[:-1] if ends_sentence else clause, below)

    def _read_clause(self, line: TextLine, tokens: Tokens, below: Tokens) -> None:
        text, card = text_of(tokens), self.roster.card
        has_stats = player_line.has_stats(tokens)
        in_card = card is not None and not card.one_line and (card.has_stats or not card.loose)
        first = at(trimmed(tokens), 0)
        if first.key in ("detail", "age") and not has_stats and first.kind == "label":
            return
        if not has_stats and (found := headings.heading(text)):
            self._read_heading(line, tokens, found, below)
        elif in_card and not line.after_gap and self._is_unknown_field(tokens):
            self.draft.skip(f"o campo {quoted(line_up.split_label(tokens)[0])}")
        elif first.key != "gender" and team_facts.read(
            text, line.number, self.draft, has_stats=has_stats
        ):
            self.roster.interrupt()
        elif line.is_legend and not has_stats and line_kinds.only_explains(text):
            return
        else:
            self._read_players(line, tokens, has_stats=has_stats)

    def _is_unknown_field(self, tokens: Tokens) -> bool:
        """A card's `Chute: 7` or `Estilo: raçudo`."""
        label, value = line_up.split_label(tokens)
        if not label or labels.has_stats(tokens) or headings.heading(label):
            return False
        if team_facts.is_staff(label):
            return text_of(value).isdigit()
        return bool(self.draft.rows) or not team_facts.is_label(label)

    def _read_heading(
        self, line: TextLine, tokens: Tokens, found: headings.Heading, below: Tokens
    ) -> None:
        card = self.roster.card
        one_player = not positions.is_group(found.position) and not found.absent
        unplaced = card and card.has_name and not card.has_stats and "position" not in card.fields
        # Between a name and its stats, `Goleiro` is about that player.
        if unplaced and one_player and found.position and line_kinds.is_fields_only(below):
            self._add(line, tokens)
            return
        self.roster.enter(found)
        self.label_set_position = False

    def _read_players(self, line: TextLine, tokens: Tokens, *, has_stats: bool) -> None:
        label, rest = line_up.split_label(tokens)
        if not label and len(line_up.players(tokens)) > 1:
            label, rest = line_up.split_label(tokens, _DASHES)
        found = headings.heading(label + ":") if label else None
        pieces = line_up.players(rest)
        if found and not has_stats:
            self._read_bare_list(line, found, rest)
        elif found and (
            len(pieces) > 1 or not found.position or positions.is_group(found.position)
        ):
            self._read_list(line, found, pieces)
        elif len(pieces) > 2 and not self.draft.rows and fold(label).replace(" ", "")[:1].isalnum():
            self._read_named_line_up(line, label, tokens, pieces)
        else:
            if found and self.label_set_position:
                self.roster.close()
                self.roster.section.position = ""
            self._read_pieces(line, line_up.players(tokens))

    def _read_bare_list(self, line: TextLine, found: headings.Heading, rest: Tokens) -> None:
        """`Reservas: João, Rui`, or the first line of a card: `Goleiro: Otávio`."""
        text = text_of(rest)
        if fold(text) in _NOBODY:
            return
        if prose.is_chatter(text) or (text.islower() and not any(map(str.isdigit, text))):
            self.draft.skip_line(line.number, text_of(line.tokens))
            return
        self.roster.close()
        marks = _marks_of(rest)
        if found.position:
            marks.fields.setdefault("position", found.position)
        if found.reserve is not None:
            marks.fields.setdefault("status", "reserva" if found.reserve else "titular")
        self._add_marks(line, rest, marks)

    def _read_list(self, line: TextLine, found: headings.Heading, pieces: list[Tokens]) -> None:
        """`Reservas:` and `Zagueiros:` also head what follows; `Volante:` is about its own line."""
        section = self.roster.section
        reserve = section.reserve
        self.roster.enter(found)
        self.label_set_position = bool(found.position)
        self._read_pieces(line, pieces)
        if found.position and not positions.is_group(found.position):
            self.roster.close()
            section.position, section.reserve = "", reserve

    def _read_named_line_up(
        self, line: TextLine, label: str, tokens: Tokens, pieces: list[Tokens]
    ) -> None:
        """A newspaper's `Vila Nova: Célio (HA 5); ...`, unless the label is the first player's."""
        starts_with_name = not labels.is_stat(next(t for t in pieces[0] if t.word or t.key))
        if not starts_with_name or "name" not in _marks_of(pieces[0]).fields or label.isdigit():
            self._read_pieces(line, line_up.players(tokens))
            return
        if prose.is_greeting(label) or self.draft.name:
            self.draft.skip(f"{quoted(label)} (linha {line.number})")
        else:
            self.draft.name = team_facts.title(label)
        self._read_pieces(line, pieces)

    def _read_pieces(self, line: TextLine, pieces: list[Tokens]) -> None:
        for piece in pieces:
            try:
                missing = line_up.straggler(piece, in_a_list=len(pieces) > 1)
                if missing and fold(missing) not in vocabulary.CAPTAIN:
                    raise UnreadableError(lacks_ha(missing[:60]))
                self._add(line, piece)
            except UnreadableError as error:
                self.draft.problem(line.number, str(error))

    def _add(self, line: TextLine, tokens: Tokens) -> None:
        if not player_line.has_stats(tokens):
            self._add_marks(line, tokens, _marks_of(tokens))
        elif line_kinds.is_talk(tokens):
            self.draft.leave_out(line.number, text_of(tokens), "parece um comentário")
        else:
            marks = player_line.read(tokens)
            if at(tokens, len(tokens) - 1).text == ";":
                marks.fields["ends group"] = "sim"
            self._add_marks(line, tokens, marks)

    def _add_marks(self, line: TextLine, tokens: Tokens, marks: Marks) -> None:
        card = self.roster.add(line.number, text_of(tokens), marks, after_gap=line.after_gap)
        if not card.has_stats and line_kinds.has_bare_numbers(tokens):
            from narrador.reading.sheets import legend

            name = card.fields.get("name", "").rstrip("0123456789/|,;- ") or "um jogador"
            card.cause = str(legend.explain(name[:60], line.order))


def _marks_of(tokens: Tokens) -> Marks:
    """A line with no stats need not be a player's, so it cannot be an error yet."""
    try:
        return player_line.read(tokens)
    except UnreadableError:
        marks = Marks()
        first_number = next((n for n, t in enumerate(tokens) if n and t.kind == "number"), None)
        named = tokens[:first_number] if line_kinds.has_bare_numbers(tokens) else tokens
        marks.fields["name"] = vocabulary.undecorated(text_of(named)).rstrip(" ([")
        return marks


def read(lines: list[Line], draft: Draft) -> None:
    prepared = text_lines.prepare(lines, draft)
    reader = _Reader(prepared, draft)
    for place, line in enumerate(prepared, 1):
        try:
            reader.read(line, prepared[place].tokens if place < len(prepared) else ())
        except UnreadableError as error:
            draft.problem(line.number, str(error))
    reader.roster.finish()
