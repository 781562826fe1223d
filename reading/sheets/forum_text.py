"""Sheets as text, typed or copied from a forum post."""

import re

from narrador.reading.errors import quoted
from narrador.reading.sheets import player_line, vocabulary
from narrador.reading.sheets.draft import Draft, Fields
from narrador.reading.text import fold
from narrador.templates.tags import TAG

MAX_LINE = 500
Line = tuple[int, str]
_BREAKS = {"/tr": "\n", "*": "\n", "li": "\n", "br": "\n", "hr": "\n", "/td": "\t", "/th": "\t"}
_CLUB = re.compile(r"\b(?:fc|ec|sc|f c|e c|clube|futebol|esporte|atletico)\b")
_NAME_PARTICLES = ("de", "da", "do", "das", "dos", "e", "-", "–")


def without_bbcode(text: str) -> list[Line]:
    """The filled lines, with their numbers in the file. Table cells come apart by tabs."""
    closed = {tag["name"].lower() for tag in TAG.finditer(text) if tag["closing"]}

    def replace(tag: re.Match[str]) -> str:
        name = tag["name"].lower()
        if tag["closing"] + name in _BREAKS:
            return _BREAKS[tag["closing"] + name]
        if name == "spoiler" and "=" in tag[0]:
            title = tag[0].partition("=")[2].strip("\"']")
            return f"\n{title}\n" if vocabulary.heading(title) else "\n"
        # An opening tag that trails a word and is never closed is part of a name: `Zé [b]`.
        trails = tag.string[max(0, tag.start() - 2) : tag.start()].strip().isalpha()
        opens = tag.string[tag.end() : tag.end() + 1].isalnum()
        return tag[0] if name not in closed and trails and not opens else ""

    text = re.sub(r"(?i)\[(img|youtube)[^\[\]\n]{0,100}\][^\[\n]{0,2000}\[/\1\]", "", text)
    # A table typed a cell to a line is still one row.
    lines: list[Line] = []
    row: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        row.append(line)
        if "tr" in closed and re.search(r"(?i)\[(?:tr|/td|/th)\]\s{0,50}$", line):
            continue
        if joined := "".join(row):
            pieces = TAG.sub(replace, joined).split("\n")
            lines += [(number - len(row) + 1, piece) for piece in pieces if piece.strip()]
        row = []
    return lines + [
        (number, piece) for piece in TAG.sub(replace, "".join(row)).split("\n") if piece
    ]


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.section = vocabulary.Section()

    def read(self, number: int, line: str) -> None:
        bare = vocabulary.undecorated(line)
        is_comment = line.startswith("//") or re.match(r"#+ ?[^\d\s#]", line)
        if found := vocabulary.heading(bare):
            self.section.enter(found)
        elif vocabulary.is_not_a_player(bare):
            if player_line.has_stats(bare) and ":" not in bare:
                self.draft.skip_line(number, bare)
        elif player_line.has_stats(bare):
            self._read_players(number, line)
        elif is_comment and (self.draft.name or self.draft.rows):
            self.draft.skip_line(number, bare)
        elif vocabulary.is_labelled_title(bare) and not self.draft.rows:
            self.draft.name = vocabulary.title(bare)
        elif not vocabulary.is_about_the_team(bare):
            self._read_other(number, line, bare)

    def _read_players(self, number: int, line: str) -> None:
        label, colon, rest = line.partition(":")
        found = vocabulary.heading(label) if colon else None
        # `Reservas:` and `Zagueiros:` head what follows; `Goleiro reserva:` is about one player.
        if found and (not found.position or fold(label).endswith("s")):
            self.section.enter(found)
            line = rest
        for piece in player_line.split_players(line):
            fields, remarks = player_line.read(piece)
            self.draft.add(number, self.section.apply(fields))
            for remark in remarks:
                self.draft.skip(f"{quoted(remark)} (linha {number})")

    def _read_other(self, number: int, line: str, bare: str) -> None:
        """No stats here: the title, a remark, or a player whose stats are missing."""
        fields: Fields = {}
        try:
            player_line.identify(line, fields)
        except player_line.UnreadableError:
            fields["name"] = bare
        comes_first = self.draft.name is None and not self.draft.rows and not self.draft.problems
        if comes_first and not _marks_a_player(fields, bare):
            self.draft.name = vocabulary.title(bare)
        elif comes_first:
            self.draft.problem(
                number,
                f"{quoted(bare)} parece um jogador sem HA. Se é o nome do time, escreva "
                '"Time:" antes dele',
            )
        elif _is_remark(fields, bare):
            self.draft.skip_line(number, bare)
        else:
            self.draft.add(number, self.section.apply(fields))


def _marks_a_player(fields: Fields, line: str) -> bool:
    """Tells `9 Mateus` and `AT Mateus` from the teams `15 de Novembro` and `CA Juventus`."""
    position = fold(fields.get("position", ""))
    if _CLUB.search(fold(line)):
        return False
    if position in ("ca", "sa", "pe", "ponta", "gol", "mc"):
        return "number" in fields
    return bool(position) or ("number" in fields and not re.match(r"\d+\S* de ", line))


def _is_remark(fields: Fields, line: str) -> bool:
    """In doubt it is a player, and so an error: a small number may be a stat under a bad label."""
    if fields.keys() & {"position", "number", "status"} or re.search(
        r"(?<![\d/])\d{1,2}(?![\d/hº])", line
    ):
        return False
    if vocabulary.mentions_reserves(line):
        return False
    words = [word for word in line.split() if word not in _NAME_PARTICLES]
    is_sentence = len(words) > 2 and not all(word[0].isupper() for word in words)
    return is_sentence or line.endswith(("!", "?")) or bool(re.search(r":|\d", line))


def read(lines: list[Line], draft: Draft) -> None:
    reader = _Reader(draft)
    for number, raw in lines:
        line = re.sub(r"[^\S\t]+", " ", raw).strip()
        if not any(character.isalnum() for character in line):
            continue
        if len(line) > MAX_LINE:
            draft.problem(number, f"a linha passa de {MAX_LINE} caracteres")
            continue
        try:
            reader.read(number, player_line.labels_first(line))
        except player_line.UnreadableError as error:
            draft.problem(number, str(error))
