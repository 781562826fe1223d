"""Bare numbers such as `5/4/10`, and the legend that says which is which."""

from narrador.reading.sheets import labels
from narrador.reading.sheets.draft import UnreadableError
from narrador.reading.sheets.tokens import Token, Tokens, at, text_of
from narrador.reading.sheets.vocabulary import STAT_KEYS

# Keys of fields, in the order of the numbers.
Order = tuple[str, ...]
_CONNECTIVES = ("e", "x", "depois")
_OUTFIELD_PLAYERS = 10
_LONGEST_SEPARATOR = 3


def _label_run(tokens: Tokens, start: int) -> tuple[Order, int]:
    keys: list[str] = []
    place = end = start
    while place < len(tokens) and place - end <= _LONGEST_SEPARATOR:
        key, after = labels.label_at(tokens, place)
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


def take(tokens: Tokens) -> tuple[Order, Tokens]:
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


def in_prose(tokens: Tokens) -> Order:
    """`o primeiro número é a habilidade, depois vem o CE e por fim o PC`."""
    keys = (labels.label_at(tokens, place)[0] for place in range(len(tokens)))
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


def runs(tokens: Tokens, size: int) -> list[tuple[int, int, str]]:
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


def has_dashed_stats(tokens: Tokens, order: Order) -> bool:
    return any(
        separator in ("-", "x") and not _is_formation(tokens[start:end], separator)
        for start, end, separator in runs(tokens, len(order))
    )


def apply(tokens: Tokens, order: Order, *, formations: bool) -> list[Token]:
    """Makes fields of bare numbers. `formations` is true where `4-4-2` cannot be a player's."""
    marked = list(tokens)
    for start, end, separator in reversed(runs(tokens, len(order))):
        run = tokens[start:end]
        if formations and _is_formation(run, separator):
            continue
        values = [token.text for token in run if token.kind == "number"]
        fields = [Token("field", "", "", v, key) for key, v in zip(order, values, strict=True)]
        fields[0].text, fields[0].gap = text_of(run), run[0].gap
        marked[start:end] = fields
    return marked


def explain(name: str, order: Order) -> UnreadableError:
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
