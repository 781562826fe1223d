"""Prepares the lines of a text sheet: mends those that wrapped, and marks their fields.

Bare numbers such as `5/4/10` become fields by the legend that says which is which.
"""

from ..text import drop_controls, fold
from . import lexer, vocabulary
from .draft import Draft, Line, SheetError, UnreadableError
from .lexer import Token, Tokens, at, text_of, tokenise
from .vocabulary import STAT_KEYS

# Keys of fields, in the order of the numbers.
Order = tuple[str, ...]
_CONNECTIVES = ("e", "x", "depois")
_OUTFIELD_PLAYERS = 10
_LONGEST_SEPARATOR = 3

MAX_LINE = 2000
MAX_TOKENS = 100_000
_AWAITS_VALUE = ("name", "nickname", "position", "number", "manager", *vocabulary.STAT_KEYS)
_LOOKALIKES = {0xFF01 + n: 0x21 + n for n in range(94)} | str.maketrans("°‐‑‒", "º---")


def _label_run(tokens: Tokens, start: int) -> tuple[Order, int]:
    keys: list[str] = []
    place = end = start
    while place < len(tokens) and place - end <= _LONGEST_SEPARATOR:
        key, after = lexer.label_at(tokens, place)
        # In `o número é HA/CE/PC`, the first word is no part of the legend.
        is_listed = bool(keys) or at(tokens, after).text in ("/", "|", "-", ",", ";")
        is_shirt = key == "number" and (is_listed or tokens[place].word == "camisa")
        if key in (*STAT_KEYS, "age") or is_shirt:
            # `HA = habilidade` names one stat twice.
            keys += [key] if keys[-1:] != [key] else []
            place = end = after
        elif keys and (not tokens[place].word or tokens[place].word in _CONNECTIVES):
            place += 1
        else:
            break
    return tuple(keys), end


def _take_legend(tokens: Tokens) -> tuple[Order, Tokens]:
    """The legend on this line, if there is one, and the line without it."""
    start = 0
    while start < len(tokens):
        order, end = _label_run(tokens, start)
        if "ha" in order and len(set(order)) == len(order) > 1 and {"ce", "pc"} & set(order):
            rest = list(tokens[end:])
            first = next((n for n, token in enumerate(rest[:4]) if token.word), None)
            # In `(HA , CE 3)` a value is missing, and in `HA/CE: 4/3` none is.
            has_value = first is not None and rest[first].kind == "number"
            if not has_value or _run(rest, first or 0)[1] == len(order):
                in_brackets = at(tokens, start - 1).kind == "open" and at(rest, 0).kind == "close"
                return order, [*tokens[: start - in_brackets], *rest[in_brackets:]]
        start = max(end, start + 1)
    return (), tokens


def _legend_in_prose(tokens: Tokens) -> Order:
    """`o primeiro número é a habilidade, depois vem o CE e por fim o PC`."""
    keys = (lexer.label_at(tokens, place)[0] for place in range(len(tokens)))
    order = tuple(dict.fromkeys(key for key in keys if key in STAT_KEYS))
    return order if len(order) == len(STAT_KEYS) else ()


def _next_number(tokens: Tokens, place: int) -> int | None:
    for after in range(place + 1, min(place + 2 + _LONGEST_SEPARATOR, len(tokens))):
        if tokens[after].kind == "number":
            return after
        if tokens[after].key or (tokens[after].word and tokens[after].word not in ("e", "x")):
            break
    return None


def _run(tokens: Tokens, start: int) -> tuple[int, int, str]:
    """Where the numbers with one same separator end, how many they are, and the separator."""
    last, count, separator = start, 1, ""
    while (after := _next_number(tokens, last)) is not None:
        between = "".join(token.text for token in tokens[last + 1 : after]) or " "
        between = between.replace("–", "-").replace("—", "-")
        # The `e` of `4, 3 e 10` closes the list.
        if separator not in ("", between) and (separator, between, count) != (",", "e", 2):
            break
        last, count, separator = after, count + 1, separator or between
    return last + 1, count, separator


def _clings(tokens: Tokens, start: int, end: int) -> bool:
    """True for the ends of `4,5/3/10`, `R9 4 3` and `4/3/1O`."""
    before, after = at(tokens, start - 1), at(tokens, end)
    if (before.word and not tokens[start].gap) or (after.word and not after.gap):
        return True
    if before.text in ("-", "+", "−") and before.gap and not tokens[start].gap:
        return True
    left = at(tokens, start - 2).kind == "number" and not before.gap + tokens[start].gap
    right = at(tokens, end + 1).kind == "number" and not after.gap + at(tokens, end + 1).gap
    return (left and before.text in (",", ".")) or (right and after.text in (",", "."))


def _runs(tokens: Tokens, size: int) -> list[tuple[int, int, str]]:
    """The start, end and separator of every run of exactly `size` numbers."""
    found, place = [], 0
    while place < len(tokens):
        end, count, separator = (
            _run(tokens, place) if tokens[place].kind == "number" else (0, 0, "")
        )
        is_date = any(len(token.word) > 3 for token in tokens[place:end])
        if count == size and not is_date and not _clings(tokens, place, end):
            found.append((place, end, separator))
            place = end
        else:
            # The last of two numbers may be the first of a run: `Caê 11 4/3/10`.
            place = max(place + 1, end - 1)
    return found


def _is_formation(run: Tokens, separator: str) -> bool:
    figures = [int(token.text) for token in run if token.kind == "number"]
    return separator in ("-", "x") and sum(figures) == _OUTFIELD_PLAYERS and max(figures) <= 6


def _has_dashed_stats(tokens: Tokens, order: Order) -> bool:
    return any(
        separator in ("-", "x") and not _is_formation(tokens[start:end], separator)
        for start, end, separator in _runs(tokens, len(order))
    )


def _mark_bare_numbers(tokens: Tokens, order: Order, *, formations: bool) -> list[Token]:
    """Makes fields of bare numbers. `formations` is true where `4-4-2` cannot be a player's."""
    marked = list(tokens)
    for start, end, separator in reversed(_runs(tokens, len(order))):
        run = tokens[start:end]
        if formations and _is_formation(run, separator):
            continue
        values = [token.text for token in run if token.kind == "number"]
        fields = [Token("field", "", "", v, key) for key, v in zip(order, values, strict=True)]
        fields[0].text, fields[0].gap = text_of(run), run[0].gap
        marked[start:end] = fields
    return marked


def bare_numbers_error(name: str, order: Order) -> UnreadableError:
    """For a player whose bare numbers could not be told apart."""
    if not order:
        return UnreadableError(
            f"{name} está sem HA: não sei o que é cada número. Ponha na ficha uma linha com a "
            "ordem deles, como HA/CE/PC"
        )
    shown = "/".join({"age": "idade", "number": "camisa"}.get(key, key.upper()) for key in order)
    return UnreadableError(
        f"{name} está sem HA: a legenda {shown} pede {len(order)} números inteiros, com o mesmo "
        "separador entre eles"
    )


class TextLine:
    def __init__(self, number: int, tokens: Tokens, *, after_gap: bool) -> None:
        self.number, self.tokens = number, tokens
        # True below a blank line or a drawn rule.
        self.after_gap = after_gap
        # The order of bare numbers that holds here, and whether this line is what sets it.
        self.order: Order = ()
        self.is_legend = False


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
        if key in vocabulary.STAT_KEYS or key == "number":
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


def prepare(lines: list[Line], draft: Draft) -> list[TextLine]:
    prepared, count = [], 0
    for number, text, after_gap in _mended(lines, draft):
        tokens = tokenise(text)
        count += len(tokens)
        if count > MAX_TOKENS:
            raise SheetError(
                f"{draft.path} tem mais de {MAX_TOKENS // 1000} mil palavras e sinais. Deixe no "
                "arquivo só o time."
            )
        prepared.append(TextLine(number, tokens, after_gap=after_gap))
    if any(_may_hold_a_legend(line.tokens) for line in prepared):
        _mark_with_legends(prepared, draft)
    else:
        for line in prepared:
            line.tokens = lexer.mark_fields(line.tokens)
    return prepared


def _mark_with_legends(lines: list[TextLine], draft: Draft) -> None:
    """A legend holds from its line down; the first also holds above it."""

    for line in lines:
        line.order, rest = _take_legend(line.tokens)
        line.tokens, line.is_legend = lexer.mark_fields(rest), bool(line.order)
        # With no labelled HA on the line, the `PC` of `PC 5/4/10` is a player.
        if {t.key for t in line.tokens if lexer.is_stat(t)} == {"pc"} and _runs(rest, 3):
            line.tokens = lexer.mark_fields([_as_name(token) for token in rest])
    bare = [line for line in lines if not lexer.has_stats(line.tokens)]
    legends = [line for line in lines if line.is_legend]
    order = legends[0].order if legends else _order_in_prose(bare, draft)
    if not order:
        return
    if len({line.order for line in legends}) > 1:
        draft.doubt("há legendas diferentes; cada uma vale da sua linha para baixo")
    for line in lines:
        line.order = order = line.order or order
    formations = not any(_has_dashed_stats(line.tokens, line.order) for line in bare)
    for line in lines:
        # The first line may be `Vila Nova (4-4-2)` on any sheet.
        is_title = line is lines[0] or line.is_legend
        line.tokens = _mark_bare_numbers(line.tokens, line.order, formations=formations or is_title)


def _as_name(token: Token) -> Token:
    """Folded as initials, `PC` is no stat's label."""
    return Token("word", token.text, token.gap, "p c") if token.word == "pc" else token


def _order_in_prose(lines: list[TextLine], draft: Draft) -> Order:

    for line in lines if any(_runs(line.tokens, 3) for line in lines) else ():
        if order := _legend_in_prose(line.tokens):
            shown = "/".join(order).upper()
            draft.doubt(f"pela linha {line.number}, li os números soltos na ordem {shown}")
            line.tokens = []
            return order
    return ()


def _may_hold_a_legend(tokens: Tokens) -> bool:
    """Most sheets have a number after every stat's name."""
    words = [token.word for token in tokens if token.word]
    return any(
        (word in vocabulary.STATS or word == "h") and not following.isdecimal()
        for word, following in zip(words, [*words[1:], ""], strict=False)
    )
