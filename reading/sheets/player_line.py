"""Reads one player's tokens, such as `10 ME Paulo (HA 4, CE 3)`, into fields.

Every segment ends as a field, as part of the name, as known noise, as a remark or as an error.
"""

from dataclasses import dataclass

from ..errors import quoted
from ..text import fold
from ..values import VALUES, look_up
from . import lexer, vocabulary
from .draft import Fields, UnreadableError
from .lexer import (
    Token,
    Tokens,
    at,
    first_of,
    has_content,
    merged,
    outside_brackets,
    stat_places,
    text_of,
    trimmed,
)
from .vocabulary import STAT_KEYS

_STATUSES = {"reserva": "reserva", "suplente": "reserva", "titular": "titular"}
_LONGEST_POSITION = 6
# `Gol de Placa` is a nickname.
_NICKNAME_STARTS = ("Gol", "Ponta", "Meia", "Ala")
_WITH_PARTICLE = ("ponta de lança", "meia de ligação", "meia de criação")
_NAME_SUFFIXES = ("jr", "sr", "junior", "filho", "neto", "ii", "iii")

_CONDITIONS = vocabulary.terms(
    "lesionado,lesionada,machucado,machucada,suspenso,suspensa,pendurado,pendurada,vendido,"
    "vendida,emprestado,emprestada,improvisado,improvisada,novo,nova,reforco"
)
_CLOSERS = {"(": ")", "[": "]"}


def _ends_a_word(tokens: Tokens, end: int) -> bool:
    """`Meia-Lua` and `D'Ávila` go on, and so does the initial in `Lateral E. Santos`."""
    last, following = tokens[end - 1], at(tokens, end)
    if last.kind != "word" or (len(last.text) == 1 and end > 1 and following.text):
        return False
    is_code = last.text.isupper() and len(last.text) <= 3
    return bool(following.gap) or following.text in (".", "*", "_", ":") or is_code


def leading_position(tokens: Tokens) -> int:
    """How many tokens the position at the start takes."""
    if at(tokens, 0).word not in vocabulary.POSITION_STARTS:
        return 0
    if tokens[0].text in _NICKNAME_STARTS and at(tokens, 1).text in ("de", "da", "do"):
        return 3 if text_of(tokens[:3]).lower() in _WITH_PARTICLE else 0
    for end in range(min(_LONGEST_POSITION, len(tokens)), 0, -1):
        if _ends_a_word(tokens, end) and vocabulary.is_surely_a_position(text_of(tokens[:end])):
            return end
    return 0


def _leading_number(tokens: Tokens) -> int:
    first, following = at(tokens, 0), at(tokens, 1)
    if first.kind != "number" or len(first.text) > 3:
        return 0
    if following.text in ("º", "ª"):
        return 2
    clings = not following.gap and following.kind in ("word", "other")
    return 0 if clings and not leading_position(tokens[1:]) else 1


@dataclass(eq=False)
class Segment:
    """A stretch of a player's tokens, between separators and fields."""

    tokens: Tokens
    # The separator or label that leads to it.
    before: Token
    bracketed: bool
    # True after the first stat, where a name is not expected.
    late: bool

    @property
    def text(self) -> str:
        return text_of(self.tokens)

    @property
    def label(self) -> str:
        return self.before.key if self.before.kind == "label" else ""

    @property
    def is_alternative(self) -> bool:
        return self.before.text == "/"


class Marks:
    """One player's fields as they are found, and what else his line held."""

    def __init__(self) -> None:
        self.fields: Fields = {}
        self.remarks: list[str] = []
        self.other_positions: list[str] = []
        self.has_labelled_name = False

    def set_position(self, text: str, *, alternative: bool = False) -> None:
        """Of `ZG/VO`, the second is an `alternative`."""
        first = self.fields.setdefault("position", text)
        if vocabulary.position(first) == vocabulary.position(text):
            if vocabulary.gender(text):
                self.fields["position"] = text
        elif alternative:
            self.other_positions.append(text)
        else:
            raise UnreadableError(
                f"há duas posições na mesma linha, {quoted(first)} e {quoted(text)}; deixe uma só"
            )

    def set_status(self, status: str) -> None:
        if self.fields.setdefault("status", status) != status:
            raise UnreadableError("a linha diz titular e também reserva; deixe um só")

    def _set_number(self, number: str, *, is_ordinal: bool) -> None:
        """In a numbered list, `1.` gives way to a shirt number that is spelled out."""
        shirt = self.fields.setdefault("number", number)
        if shirt.lstrip("#0") != number.lstrip("0") and not is_ordinal:
            self.remarks.append(number)

    def take_whole(self, tokens: Tokens, *, numbers: bool, alternative: bool = False) -> bool:
        """Reads a segment that is nothing but a mark."""
        if numbers and _leading_number(tokens) == len(tokens):
            self._set_number(tokens[0].text, is_ordinal=False)
            return True
        text = text_of(tokens)
        words = fold(text)
        if words in vocabulary.CAPTAIN or words in vocabulary.HARMLESS:
            self._note_gender(words)
        elif len(words) > 3 and words in vocabulary.GENDERS:
            self.fields["gender"] = text
        elif tokens[0].kind == "number" and not leading_position(tokens):
            return False
        elif (found := vocabulary.heading(text)) and found.fields:
            if found.position:
                self.set_position(found.position, alternative=alternative)
            if found.reserve is not None:
                self.set_status(found.fields["status"])
        else:
            return False
        return True

    def _note_gender(self, words: str) -> None:
        if vocabulary.gender(words) == "feminine":
            self.fields["called"] = "feminine"

    def take_doubtful(self, part: Segment) -> bool:
        """Reads `Le`, `Capitão`, `(G)` or `(R)`, once the name is known to be elsewhere."""
        text, words = part.text, fold(part.text)
        if words in vocabulary.CAPTAIN:
            self._note_gender(words)
        elif words in vocabulary.STATUS_LETTERS:
            self.set_status(vocabulary.STATUS_LETTERS[words])
        elif words in ("f", "fem") or (words == "m" and "position" in self.fields):
            self.fields["gender"] = text
        elif text.isascii() and vocabulary.position(text):
            self.set_position(text, alternative=part.is_alternative)
        else:
            return False
        return True

    def _claims(self, text: str, *, alternative: bool) -> bool:
        """With the position known, `MC Kevin` and `Meia Noite` are names."""
        known = self.fields.get("position")
        if known is None or alternative:
            return True
        return (len(text) > 3 or text.isupper()) and text not in (*_NICKNAME_STARTS, "MC")

    def without_prefix(self, tokens: Tokens, *, alternative: bool = False) -> Tokens:
        """Takes a leading shirt number, position and `reserva`, in any order."""
        numbered = placed = False
        while tokens:
            size = 0 if placed else leading_position(tokens)
            if size and self._claims(text_of(tokens[:size]), alternative=alternative):
                self.set_position(text_of(tokens[:size]), alternative=alternative)
                placed = True
            elif not numbered and (size := _leading_number(tokens)):
                is_ordinal = at(tokens, 1).text in (".", "º")
                if "number" in self.fields and not is_ordinal and len(tokens) > size:
                    break
                self._set_number(tokens[0].text, is_ordinal=is_ordinal)
                numbered = True
            elif tokens[0].word in _STATUSES and len(tokens) > 1:
                self.set_status(_STATUSES[tokens[0].word])
                size = 1
            else:
                break
            tokens = trimmed(tokens[size:])
        return tokens

    def _trailing_position(self, tokens: Tokens) -> int:
        for start in range(max(1, len(tokens) - _LONGEST_POSITION), len(tokens)):
            first, text = tokens[start], text_of(tokens[start:])
            follows_particle = tokens[start - 1].text.lower() in ("de", "da", "do", "na", "no")
            stands_apart = first.gap or (tokens[start - 1].text == "-" and text.isupper())
            if first.word not in vocabulary.POSITION_STARTS or follows_particle or not stands_apart:
                continue
            if vocabulary.is_surely_a_position(text, after_a_name=True):
                self.set_position(text)
                if text.istitle():
                    self.fields["trailing"] = text_of(tokens)
                return len(tokens) - start
        return 0

    def without_suffix(self, tokens: Tokens, *, labelled: bool) -> Tokens:
        while len(tokens) > 1:
            last, size = tokens[-1], 1
            if last.word in _STATUSES and last.gap:
                self.set_status(_STATUSES[last.word])
            elif last.word in vocabulary.CAPTAIN and last.text.islower() and len(last.text) > 1:
                self._note_gender(last.word)
            elif last.kind == "number" and last.gap and len(last.text) <= 3:
                # `Jogador 7` would be left with no name of his own.
                if "number" in self.fields or tokens[-2].word in vocabulary.COLUMNS:
                    break
                self.fields["number"] = last.text
            elif (
                labelled
                or "position" in self.fields
                or not (size := self._trailing_position(tokens))
            ):
                break
            tokens = trimmed(tokens[:-size])
        return tokens


def _divides(tokens: Tokens, place: int, lead: Token) -> bool:
    token, following = tokens[place], at(tokens, place + 1)
    if token.kind == "break":
        if lead.key == "detail" and lead.kind == "label":
            return token.text != "/" and (token.text != "," or bool(following.gap))
        named = at(tokens, place - 1).kind == "word"
        return not (token.text == "," and named and following.word in _NAME_SUFFIXES)
    hugs_a_field = (token.text in '{<"“' and following.kind == "field") or (
        token.text in '}>"”' and at(tokens, place - 1).kind == "field"
    )
    return hugs_a_field or token.kind in ("open", "close", "field", "label")


def _segments(tokens: Tokens) -> list[Segment]:
    segments, outside = [], outside_brackets(tokens)
    start, late, lead = 0, False, at(tokens, -1)
    for place in range(len(tokens) + 1):
        if place < len(tokens) and not _divides(tokens, place, lead):
            continue
        token = at(tokens, place)
        inside = trimmed(tokens[start:place])
        if inside:
            segments.append(Segment(inside, lead, not outside[start], late))
        # A label reaches its value across an opening bracket: `Posição: (GO)`.
        if inside or lead.kind != "label" or token.kind != "open":
            lead = token
        start = place + 1
        late = late or token.is_stat
    return segments


def _with_mistyped_stats(tokens: Tokens) -> Tokens:
    """A stat's label with no number is a mistake, unless it reads as a name: `PC Caju`.

    It becomes a field, so that the error can name the stat and what stands for its value.
    """
    given = {token.key for token in tokens if token.is_stat}
    name_start, marked = _name_start(tokens), list[Token]()
    place, depth, late = 0, 0, False
    while place < len(tokens):
        token = tokens[place]
        key, end = lexer.label_at(tokens, place)
        depth += (token.kind == "open") - (token.kind == "close")
        late = late or token.is_stat
        if key in STAT_KEYS and key not in given and (given or key == "ha"):
            has_colon = at(tokens, end).text in (":", "=") and at(tokens, end + 1).kind != "open"
            value = at(tokens, end + has_colon)
            is_value = value.kind in ("word", "other", "ornament")
            is_value = is_value and lexer.label_at([value], 0)[0] not in STAT_KEYS
            if depth > 0 or late or has_colon or (is_value and place > name_start):
                end += has_colon + is_value
                shown = value.text if is_value else "(vazio)"
                marked.append(merged(tokens[place:end], "field", key, shown))
                given.add(key)
                place, late = end, True
                continue
        marked.append(token)
        place += 1
    return marked


def _name_start(tokens: Tokens) -> int:
    """Where the name would begin, past any number and position."""
    first = first_of(tokens, "word")
    first += leading_position(tokens[first:])
    return next((n for n in range(first, len(tokens)) if tokens[n].kind == "word"), first)


def _take_fields(tokens: Tokens, marks: Marks) -> None:
    fields = [token for token in tokens if token.kind == "field"]
    # HA is never negative, so `HA-4` shows that this line's hyphens only link.
    hyphens_link = any(
        token.key == "ha" and token.word[:1] == "-" and " -" not in token.text for token in fields
    )
    for token in fields:
        if token.key in ("age", "detail"):
            continue
        if token.key in marks.fields:
            what = token.key.upper() if token.key in STAT_KEYS else "o número da camisa"
            raise UnreadableError(
                f"{what} aparece duas vezes. Deixe um valor só ou, se são dois jogadores, "
                "separe-os com vírgula"
            )
        links = hyphens_link or token.key == "number"
        marks.fields[token.key] = token.word.removeprefix("-") if links else token.word


def _take_labelled(segment: Segment, marks: Marks) -> None:
    key, text = segment.label, segment.text
    is_a_sector = key == "sector" and look_up(text, VALUES["sector"])
    if key == "position":
        if not marks.take_whole(segment.tokens, numbers=False):
            marks.set_position(text)
    elif key == "sector" and fold(segment.before.text) == "origem" and not is_a_sector:
        marks.remarks.append(f"{segment.before.text} {text}")
    elif key not in ("age", "detail") and marks.fields.setdefault(key, text) != text:
        raise UnreadableError(f"{quoted(segment.before.text)} aparece duas vezes")


def _may_be_a_name(part: Segment) -> bool:
    is_bare = not part.bracketed and not part.late
    return bool(part.label) or (is_bare and part.tokens[0].word in ("capitao", "capita"))


def _unmarked(parts: list[Segment], marks: Marks) -> list[Segment]:
    """The segments that are not wholly a mark."""
    left = []
    for part in parts:
        if part.label and part.label != "name":
            _take_labelled(part, marks)
        elif _may_be_a_name(part) or not marks.take_whole(
            part.tokens, numbers=not part.late, alternative=part.is_alternative
        ):
            left.append(part)
    return left


def _is_placeholder(part: Segment) -> bool:
    """The `Jogador 1` or `Nome` that leads to the real name."""
    words = [token.word for token in part.tokens if token.kind == "word"]
    return vocabulary.COLUMNS.get(" ".join(words)) in ("name", "position")


def _choose_name(parts: list[Segment], marks: Marks) -> Segment | None:
    """Takes the name out of `parts`, and leaves there what still needs an explanation."""
    for part in parts:
        if not part.bracketed and not (part.label and part.tokens[0].text.istitle()):
            part.tokens = marks.without_prefix(part.tokens, alternative=part.is_alternative)
    parts[:] = [part for part in parts if part.tokens]
    names = [part for part in parts if not part.bracketed and has_content(part.tokens)]
    names = [part for part in names if part.label] or names
    for part in sorted(names, key=lambda part: len(part.text)) if len(names) > 1 else ():
        if len(names) > 1 and (_is_placeholder(part) or marks.take_doubtful(part)):
            names.remove(part)
            parts.remove(part)
    if len(names) > 1:
        names = [part for part in names if fold(part.text) not in _CONDITIONS] or names
    if len(names) > 1:
        raise UnreadableError(
            f"não sei qual destes é o nome: {', '.join(quoted(part.text) for part in names[:5])}. "
            "Se um deles é a posição, use GO, ZG, LT, VO, ME ou AT; se é outro jogador, falta o "
            "HA dele"
        )
    if names:
        parts.remove(names[0])
    return names[0] if names else None


def _is_nickname(part: Segment) -> bool:
    """`Ronaldo (Fenômeno)`: words alone in their brackets, ahead of the stats."""
    is_words = not any(token.kind == "number" for token in part.tokens)
    is_alone = part.before.text in _CLOSERS and not part.late
    return is_words and is_alone and has_content(part.tokens) and fold(part.text) not in _CONDITIONS


def _explain(parts: list[Segment], marks: Marks) -> None:
    fields = marks.fields
    complete = fields.keys() >= set(STAT_KEYS)
    for part in parts:
        has_digits = any(map(str.isnumeric, part.text))
        if marks.take_doubtful(part):
            continue
        if "name" in fields and _is_nickname(part):
            fields["name"] += f" {part.before.text}{part.text}{_CLOSERS[part.before.text]}"
        elif has_digits and not (complete and part.text[0].isalpha()):
            whose = f" na linha de {fields['name']}" if "name" in fields else ""
            raise UnreadableError(f"não entendi {quoted(part.text)}{whose}")
        else:
            marks.remarks.append(part.text)


def _name_after_stats(late: list[Segment], marks: Marks) -> Segment | None:
    """`HA 4 - Paulo`. A card's `HA: 4 (era 3)` has no name to find."""
    named = [part for part in late if part.label] or [
        part for part in late if not part.bracketed and not part.text.isdecimal()
    ]
    chosen = named[:1]
    if chosen:
        late.remove(chosen[0])
    return _choose_name(chosen, marks)


def _read(tokens: Tokens, known_name: str = "") -> Marks:
    marks = Marks()
    if any(token.kind == "word" and token.word in vocabulary.STATS for token in tokens):
        tokens = _with_mistyped_stats(tokens)
    _take_fields(tokens, marks)
    parts = _segments(tokens)
    for part in parts:
        if part.text == known_name:
            part.before = Token("label", "", key="name")
    late = [part for part in parts if part.late]
    early = _unmarked([part for part in parts if not part.late], marks)
    late = _unmarked(late, marks)
    name = _choose_name(early, marks)
    if name is None and not vocabulary.has_name(marks.fields):
        name = _name_after_stats(late, marks)
    if name:
        marks.has_labelled_name = bool(name.label)
        marks.fields["name"] = text_of(marks.without_suffix(name.tokens, labelled=bool(name.label)))
        if name.label and vocabulary.gender(name.before.text):
            marks.fields["called"] = "feminine"
    _explain(early + late, marks)
    return marks


def read(tokens: Tokens) -> Marks:
    """A word that is usually a mark, like `Canhoto` or `Ala`, is the name if nothing else is."""
    failure = None
    try:
        marks = _read(tokens)
        if vocabulary.has_name(marks.fields) or "ha" not in marks.fields:
            return marks
    except UnreadableError as error:
        failure = error
    bare = [p for p in _segments(tokens) if not (p.late or p.bracketed or p.label)]
    names = [p.text for p in bare if p.text.istitle() and _is_also_a_name(p.text)]
    others = [p for p in bare if not Marks().take_whole(p.tokens, numbers=True)]
    if len(names) == 1 and not others and stat_places(tokens):
        return _read(tokens, names[0])
    if failure:
        raise failure
    return marks


def _is_also_a_name(word: str) -> bool:
    is_position = vocabulary.position(word) is not None and len(word) > 3
    is_a_mark = word.lower() in (*vocabulary.POSITION_CODES, "reserva", "titular")
    return word.isalpha() and not is_position and not is_a_mark


def has_stats(tokens: Tokens) -> bool:
    """Mistyped ones count: `Paulo (HA S)` is a player, and an error."""
    return bool(stat_places(tokens) or stat_places(_with_mistyped_stats(tokens)))
