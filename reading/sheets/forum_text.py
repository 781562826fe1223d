"""Sheets as text, typed or copied from a forum post: takes each line apart, and says what it is."""

from itertools import pairwise

from ..errors import quoted
from ..text import drop_controls, fold
from . import lexer, player_line, team_facts, vocabulary
from .draft import Draft, Line, SheetError, UnreadableError, lacks_ha
from .lexer import (
    TextLine,
    Token,
    Tokens,
    at,
    first_of,
    has_content,
    outside_brackets,
    stat_places,
    text_of,
    tokenise,
    trimmed,
)
from .player_line import Marks
from .roster import Roster
from .vocabulary import STAT_KEYS

MAX_LINE = 2000
MAX_TOKENS = 100_000
_AWAITS_VALUE = ("name", "nickname", "position", "number", "manager", *STAT_KEYS)
_LOOKALIKES = {0xFF01 + n: 0x21 + n for n in range(94)} | str.maketrans("°‐‑‒", "º---")
_LEGEND_WORDS = vocabulary.terms(
    "legenda,ordem,formato,atributos,atributo,numeros,valores,stats,sequencia,modelo,notas"
)

# What may stand between two players, the surest first.
_DIVIDERS = ((";",), (",", "e", "E", "&"), (".",), ("|", "/", "•", "·", "\t", "+"), ("-", "–", "—"))
_LONGEST_LABEL = 8

_NOBODY = vocabulary.terms("nenhum,nenhuma,ninguem,nao tem,nao tenho,nao ha,sem reservas")
_DASHES = ("-", "–", "—", "->", "=>", "→", "=")


def _tidy(raw: str) -> str:
    if not raw.isascii():
        raw = raw.translate(_LOOKALIKES).replace("Ⓒ", "(C)").replace("ⓒ", "(C)")
    cells = (drop_controls(" ".join(cell.split())) for cell in raw.split("\t"))
    return "\t".join(cells).strip()


def _continues(above: str, text: str) -> bool:
    """A bracket that closes on the next line, or a label whose value fell to it."""
    if above.count("(") > above.count(")"):
        return ")" in text.partition("(")[0] and not text.partition(")")[0].isdigit()
    if above.endswith(":") and len(above) < 40 and ":" not in text and "(" not in text:
        key = vocabulary.column(above)
        if key in STAT_KEYS or key == "number":
            return text.isdigit()
        is_plural = fold(above).endswith("s") or fold(text).endswith(("titulares", "reservas"))
        return key in _AWAITS_VALUE and not is_plural and len(text.split()) <= 4
    return False


def _mended(lines: list[Line], draft: Draft) -> list[tuple[int, str, bool]]:
    mended: list[tuple[int, str, bool]] = []
    last = 0
    for number, raw in lines:
        if not any(map(str.isalnum, raw)):
            continue
        text = _tidy(raw)
        if len(text) > MAX_LINE:
            draft.problem(number, f"a linha passa de {MAX_LINE} caracteres")
        elif mended and number - last <= 1 and _continues(mended[-1][1][:MAX_LINE], text):
            first, above, after_gap = mended.pop()
            mended.append((first, f"{above} {text}", after_gap))
        else:
            mended.append((number, text, number - last > 1))
        last = number
    return mended


def _prepared(lines: list[Line], draft: Draft) -> list[TextLine]:
    prepared, count = [], 0
    for number, text, after_gap in _mended(lines, draft):
        tokens = tokenise(text)
        count += len(tokens)
        if count > MAX_TOKENS:
            raise SheetError(
                f"{draft.path} tem mais de {MAX_TOKENS // 1000} mil palavras e sinais. Deixe no "
                "arquivo só o time."
            )
        prepared.append(TextLine(number, tokens, after_gap))
    lexer.mark_lines(prepared, draft)
    return prepared


def _is_commented(tokens: Tokens) -> bool:
    """`#10 Paulo` is a shirt number, and `# 10 Paulo` a comment."""
    start = text_of(tokens[:2])
    return start.startswith("//") or (start.startswith("#") and not start[1:2].isdigit())


def _is_fields_only(tokens: Tokens) -> bool:
    first = at(trimmed(tokens), 0)
    first = at(trimmed(tokens), 1) if first.kind == "open" else first
    return bool(first.key) and first.key not in vocabulary.NAME_KEYS and first.text[:1] != "#"


def _has_bare_numbers(tokens: Tokens) -> bool:
    """A name and then `4/3/10`: not a formation, a date, a score or a sentence."""
    words = [token for token in tokens if token.word and token.kind != "field"]
    numbers = [token.text for token in words[1:] if token.kind == "number"]
    if len(numbers) < 3 or max(map(len, numbers)) > 3 or vocabulary.is_chatter(text_of(tokens)):
        return False
    return len(numbers) > 5 or sum(map(int, numbers)) != 10


def _why_unread(order: lexer.Order) -> str:
    """For a player whose bare numbers could not be told apart."""
    if not order:
        return (
            "não sei o que é cada número. Ponha na ficha uma linha com a ordem deles, como HA/CE/PC"
        )
    shown = "/".join({"age": "idade", "number": "camisa"}.get(key, key.upper()) for key in order)
    return f"a legenda {shown} pede {len(order)} números inteiros, com o mesmo separador entre eles"


def _is_talk(tokens: Tokens) -> bool:
    """`o João subiu pra HA 7` is about a player, and is not his line."""
    keys = {token.key for token in tokens}
    first = min(stat_places(tokens), default=len(tokens))
    is_whole = keys.issuperset(STAT_KEYS) or at(tokens, first - 1).kind == "open"
    if is_whole or "name" in keys or tokens[0].kind == "number":
        return False
    before = text_of(tokens[:first])
    says_all = fold(before).partition(" ")[0] in ("todos", "todas", "todo")
    return says_all or (vocabulary.is_chatter(before) and vocabulary.is_sentence(before))


def _only_explains(text: str) -> bool:
    """What is left of a legend's line, when it is not a title or a player."""
    words = fold(text).split()
    titles = all(word in vocabulary.COLUMNS or word in vocabulary.NAME_PARTICLES for word in words)
    return (
        titles
        or not _LEGEND_WORDS.isdisjoint(words)
        or text.islower()
        or vocabulary.is_sentence(text)
    )


def _label_start(tokens: Tokens, colon: int, floor: int) -> int:
    start = colon
    while start > max(floor, colon - _LONGEST_LABEL):
        token = tokens[start - 1]
        if token.kind not in ("word", "ornament") and (token.kind, token.text) != ("glue", "-"):
            break
        start -= 1
    return start + (at(tokens, start).word == "e")


def _clauses(tokens: Tokens) -> list[Tokens]:
    """`... e Caê (HA 4). Banco: Tião (HA 4). Técnico: Arlindo` is three."""
    colons = [place for place, token in enumerate(tokens) if token.text == ":"]
    if not colons:
        return [tokens]
    outside, cuts = outside_brackets(tokens), [0]
    first_stat = min(stat_places(tokens), default=len(tokens))
    for colon in colons:
        start = _label_start(tokens, colon, cuts[-1])
        if not outside[colon] or start <= max(cuts[-1], first_of(tokens, "word")):
            continue
        label, is_late = text_of(tokens[start:colon]), first_stat < start
        heads_players = stat_places(tokens[colon:]) and vocabulary.heading(label + ":")
        if (
            (team_facts.is_staff(label) and (is_late or first_stat == len(tokens)))
            or (heads_players and (is_late or colons[0] < start))
            or (first_stat == len(tokens) and team_facts.is_label(label))
        ):
            cuts.append(start)
    return [tokens[start:end] for start, end in pairwise([*cuts, len(tokens)])]


def _split_label(tokens: Tokens, links: tuple[str, ...] = (":",)) -> tuple[str, Tokens]:
    """The text before the first colon, if no stat comes sooner, and what follows it."""
    for place, token in enumerate(tokens):
        if token.is_stat or token.kind == "label":
            break
        if token.text in links and token.kind == "break" and has_content(tokens[:place]):
            return text_of(tokens[:place]), tokens[place + 1 :]
    return "", tokens


def _cut(tokens: Tokens, outside: list[bool], last_stat: int, next_stat: int) -> int | None:
    """The place of the divider, between one player's last stat and the next one's first."""
    words = [n for n in range(last_stat + 1, next_stat) if tokens[n].kind == "word" and outside[n]]
    if not words:
        return None
    between = [n for n in range(last_stat + 1, words[-1]) if outside[n]]
    for dividers in _DIVIDERS:
        for place in between:
            if tokens[place].text in dividers and (dividers != (".",) or place < words[0]):
                return place
    closers = [n for n in between if tokens[n].kind == "close" and n < words[0]]
    if closers:
        return closers[-1]
    # The later numbers of a bare run have no text of their own.
    return None if tokens[last_stat].text else last_stat


def _split_players(tokens: Tokens) -> list[Tokens]:
    """Each keeps the divider that ends it. The book itself writes `Paulo (HA 4) e Rui (HA 3)`."""
    stats = stat_places(tokens)
    if len({tokens[place].key for place in stats}) == len(stats):
        return [tokens]
    outside, cuts, seen = outside_brackets(tokens), [0], {tokens[stats[0]].key}
    for last, place in pairwise(stats):
        bracket_closed = not outside[last] and any(outside[last:place])
        if tokens[place].key in seen or (bracket_closed and "ha" in seen):
            cut = _cut(tokens, outside, last, place)
            if cut is not None:
                cuts.append(cut + 1)
                seen = set()
        seen.add(tokens[place].key)
    return [_closed(tokens[start:end]) for start, end in pairwise([*cuts, len(tokens)])]


def _closed(piece: Tokens) -> Tokens:
    last = piece[-1]
    is_divider = last.text in ("e", "E", "&", "+")
    return [*piece[:-1], Token("break", last.text, last.gap)] if is_divider else piece


def _straggler(piece: Tokens, *, in_a_list: bool) -> str:
    """The `João` of `Paulo (HA 4) e João`: one more player, with no stats."""
    stats = stat_places(piece)
    if not stats or not any(token.kind == "word" for token in piece[: stats[0]]):
        return ""
    outside = outside_brackets(piece)
    for place in range(stats[-1] + 1, len(piece)):
        divides = piece[place].text == "e" or (in_a_list and piece[place].text in (",", ";"))
        rest = piece[place + 1 :]
        if divides and outside[place] and has_content(rest):
            text = text_of(rest).rstrip(".;, ")
            is_name = text[:1].isupper() or (in_a_list and any(map(str.isdigit, text)))
            return text if is_name and not vocabulary.heading(text) else ""
    return ""


class _Reader:
    def __init__(self, lines: list[TextLine], draft: Draft) -> None:
        self.draft, self.roster = draft, Roster(draft)
        players = [line.tokens for line in lines if stat_places(line.tokens)]
        # Where every player starts with `#`, it is the list's bullet.
        self.has_comments = not all(map(_is_commented, players))
        self.label_set_position = False

    def read(self, line: TextLine, below: Tokens) -> None:
        if self.has_comments and _is_commented(line.tokens) and stat_places(line.tokens):
            self.draft.leave_out(line.number, text_of(trimmed(line.tokens)), "está comentada")
            return
        clauses = _clauses(line.tokens)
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
        if not has_stats and (found := vocabulary.heading(text)):
            self._read_heading(line, tokens, found, below)
        elif in_card and not line.after_gap and self._is_unknown_field(tokens):
            self.draft.skip(f"o campo {quoted(_split_label(tokens)[0])}")
        elif first.key != "gender" and team_facts.read(
            text, line.number, self.draft, has_stats=has_stats
        ):
            self.roster.interrupt()
        elif line.is_legend and not has_stats and _only_explains(text):
            return
        else:
            self._read_players(line, tokens, has_stats=has_stats)

    def _is_unknown_field(self, tokens: Tokens) -> bool:
        """A card's `Chute: 7` or `Estilo: raçudo`."""
        label, value = _split_label(tokens)
        if not label or stat_places(tokens) or vocabulary.heading(label):
            return False
        if team_facts.is_staff(label):
            return text_of(value).isdigit()
        return bool(self.draft.rows) or not team_facts.is_label(label)

    def _read_heading(
        self, line: TextLine, tokens: Tokens, found: vocabulary.Heading, below: Tokens
    ) -> None:
        fields = self.roster.card.fields if self.roster.card else {}
        one_player = not vocabulary.is_group(found.position) and not found.absent
        unplaced = vocabulary.has_name(fields) and fields.keys().isdisjoint(
            ("position", *STAT_KEYS)
        )
        # Between a name and its stats, `Goleiro` is about that player.
        if unplaced and one_player and found.position and _is_fields_only(below):
            self._add(line, tokens)
            return
        self.roster.enter(found)
        self.label_set_position = False

    def _read_players(self, line: TextLine, tokens: Tokens, *, has_stats: bool) -> None:
        label, rest = _split_label(tokens)
        if not label and len(_split_players(tokens)) > 1:
            label, rest = _split_label(tokens, _DASHES)
        found = vocabulary.heading(label + ":") if label else None
        pieces = _split_players(rest)
        if found and not has_stats:
            self._read_bare_list(line, found, rest)
        elif found and (
            len(pieces) > 1 or not found.position or vocabulary.is_group(found.position)
        ):
            self._read_list(line, found, pieces)
        elif len(pieces) > 2 and not self.draft.rows and fold(label).replace(" ", "")[:1].isalnum():
            self._read_named_line_up(line, label, tokens, pieces)
        else:
            if found and self.label_set_position:
                self.roster.close()
                self.roster.section.position = ""
            self._read_pieces(line, _split_players(tokens))

    def _read_bare_list(self, line: TextLine, found: vocabulary.Heading, rest: Tokens) -> None:
        """`Reservas: João, Rui`, or the first line of a card: `Goleiro: Otávio`."""
        text = text_of(rest)
        if fold(text) in _NOBODY:
            return
        if vocabulary.is_chatter(text) or (text.islower() and not any(map(str.isdigit, text))):
            self.draft.skip_line(line.number, text_of(line.tokens))
            return
        self.roster.close()
        marks = _marks_of(rest)
        for key, text in found.fields.items():
            marks.fields.setdefault(key, text)
        self._add_marks(line, rest, marks)

    def _read_list(self, line: TextLine, found: vocabulary.Heading, pieces: list[Tokens]) -> None:
        """`Reservas:` and `Zagueiros:` also head what follows; `Volante:` is about its own line."""
        section = self.roster.section
        reserve = section.reserve
        self.roster.enter(found)
        self.label_set_position = bool(found.position)
        self._read_pieces(line, pieces)
        if found.position and not vocabulary.is_group(found.position):
            self.roster.close()
            section.position, section.reserve = "", reserve

    def _read_named_line_up(
        self, line: TextLine, label: str, tokens: Tokens, pieces: list[Tokens]
    ) -> None:
        """A newspaper's `Vila Nova: Célio (HA 5); ...`, unless the label is the first player's."""
        starts_with_name = not next(t for t in pieces[0] if t.word or t.key).is_stat
        if not starts_with_name or "name" not in _marks_of(pieces[0]).fields or label.isdigit():
            pieces = _split_players(tokens)
        elif vocabulary.is_greeting(label) or self.draft.name:
            self.draft.skip_words(line.number, label)
        else:
            self.draft.name = team_facts.title(label)
        self._read_pieces(line, pieces)

    def _read_pieces(self, line: TextLine, pieces: list[Tokens]) -> None:
        for piece in pieces:
            try:
                missing = _straggler(piece, in_a_list=len(pieces) > 1)
                if missing and fold(missing) not in vocabulary.CAPTAIN:
                    raise UnreadableError(lacks_ha(missing[:60]))
                self._add(line, piece)
            except UnreadableError as error:
                self.draft.problem(line.number, str(error))

    def _add(self, line: TextLine, tokens: Tokens) -> None:
        if not player_line.has_stats(tokens):
            self._add_marks(line, tokens, _marks_of(tokens))
        elif _is_talk(tokens):
            self.draft.leave_out(line.number, text_of(tokens), "parece um comentário")
        else:
            marks = player_line.read(tokens)
            if at(tokens, len(tokens) - 1).text == ";":
                marks.fields["ends group"] = "sim"
            self._add_marks(line, tokens, marks)

    def _add_marks(self, line: TextLine, tokens: Tokens, marks: Marks) -> None:
        card = self.roster.add(line.number, text_of(tokens), marks, after_gap=line.after_gap)
        if not card.has_stats and _has_bare_numbers(tokens):
            name = card.fields.get("name", "").rstrip("0123456789/|,;- ") or "um jogador"
            card.cause = f"{name[:60]} está sem HA: {_why_unread(line.order)}"


def _marks_of(tokens: Tokens) -> Marks:
    """A line with no stats need not be a player's, so it cannot be an error yet."""
    try:
        return player_line.read(tokens)
    except UnreadableError:
        marks = Marks()
        first_number = next((n for n, t in enumerate(tokens) if n and t.kind == "number"), None)
        named = tokens[:first_number] if _has_bare_numbers(tokens) else tokens
        marks.fields["name"] = vocabulary.undecorated(text_of(named)).rstrip(" ([")
        return marks


def read(lines: list[Line], draft: Draft) -> None:
    prepared = _prepared(lines, draft)
    reader = _Reader(prepared, draft)
    for place, line in enumerate(prepared, 1):
        try:
            reader.read(line, prepared[place].tokens if place < len(prepared) else ())
        except UnreadableError as error:
            draft.problem(line.number, str(error))
    reader.roster.finish()
