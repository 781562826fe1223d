"""What stands around a player's name: shirt number, position, bench, captaincy and gender."""

from ..errors import quoted
from ..text import fold
from . import headings, vocabulary
from .draft import Fields, UnreadableError
from .lexer import Tokens, at, text_of, trimmed

_STATUSES = {"reserva": "reserva", "suplente": "reserva", "titular": "titular"}
_LONGEST_POSITION = 6
# `Gol de Placa` is a nickname.
_NICKNAME_STARTS = ("Gol", "Ponta", "Meia", "Ala")
_WITH_PARTICLE = ("ponta de lança", "meia de ligação", "meia de criação")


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
        elif (found := headings.heading(text)) and (found.position or found.reserve is not None):
            if found.position:
                self.set_position(found.position, alternative=alternative)
            if found.reserve is not None:
                self.set_status("reserva" if found.reserve else "titular")
        else:
            return False
        return True

    def _note_gender(self, words: str) -> None:
        if vocabulary.gender(words) == "feminine":
            self.fields["called"] = "feminine"

    def take_doubtful(self, text: str, *, alternative: bool = False) -> bool:
        """Reads `Le`, `Capitão`, `(G)` or `(R)`, once the name is known to be elsewhere."""
        words = fold(text)
        if words in vocabulary.CAPTAIN:
            self._note_gender(words)
        elif words in vocabulary.STATUS_LETTERS:
            self.set_status(vocabulary.STATUS_LETTERS[words])
        elif words in ("f", "fem") or (words == "m" and "position" in self.fields):
            self.fields["gender"] = text
        elif text.isascii() and vocabulary.position(text):
            self.set_position(text, alternative=alternative)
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
