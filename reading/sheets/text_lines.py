"""Prepares the lines of a text sheet: mends those that wrapped, and marks their fields."""

from narrador.reading.sheets import labels, vocabulary
from narrador.reading.sheets.draft import Draft, Line, SheetError
from narrador.reading.sheets.tokens import Token, Tokens, tokenise
from narrador.reading.text import drop_controls, fold

MAX_LINE = 2000
MAX_TOKENS = 100_000
_AWAITS_VALUE = ("name", "nickname", "position", "number", "manager", *vocabulary.STAT_KEYS)
_LOOKALIKES = {0xFF01 + n: 0x21 + n for n in range(94)} | str.maketrans("°‐‑‒", "º---")


class TextLine:
    def __init__(self, number: int, tokens: Tokens, *, after_gap: bool) -> None:
        self.number, self.tokens = number, tokens
        # True below a blank line or a drawn rule.
        self.after_gap = after_gap
        # The order of bare numbers that holds here, and whether this line is what sets it.
        self.order: tuple[str, ...] = ()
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
            line.tokens = labels.mark(line.tokens)
    return prepared


def _mark_with_legends(lines: list[TextLine], draft: Draft) -> None:
    """A legend holds from its line down; the first also holds above it."""
    from narrador.reading.sheets import legend

    for line in lines:
        line.order, rest = legend.take(line.tokens)
        line.tokens, line.is_legend = labels.mark(rest), bool(line.order)
        # With no labelled HA on the line, the `PC` of `PC 5/4/10` is a player.
        if {t.key for t in line.tokens if labels.is_stat(t)} == {"pc"} and legend.runs(rest, 3):
            line.tokens = labels.mark([_as_name(token) for token in rest])
    bare = [line for line in lines if not labels.has_stats(line.tokens)]
    legends = [line for line in lines if line.is_legend]
    order = legends[0].order if legends else _order_in_prose(bare, draft)
    if not order:
        return
    if len({line.order for line in legends}) > 1:
        draft.doubt("há legendas diferentes; cada uma vale da sua linha para baixo")
    for line in lines:
        line.order = order = line.order or order
    formations = not any(legend.has_dashed_stats(line.tokens, line.order) for line in bare)
    for line in lines:
        # The first line may be `Vila Nova (4-4-2)` on any sheet.
        is_title = line is lines[0] or line.is_legend
        line.tokens = legend.apply(line.tokens, line.order, formations=formations or is_title)


def _as_name(token: Token) -> Token:
    """Folded as initials, `PC` is no stat's label."""
    return Token("word", token.text, token.gap, "p c") if token.word == "pc" else token


def _order_in_prose(lines: list[TextLine], draft: Draft) -> tuple[str, ...]:
    from narrador.reading.sheets import legend

    for line in lines if any(legend.runs(line.tokens, 3) for line in lines) else ():
        if order := legend.in_prose(line.tokens):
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
