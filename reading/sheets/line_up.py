"""Takes apart a line that holds several players, or several labelled clauses."""

from itertools import pairwise

from narrador.reading.sheets import headings, labels, team_facts
from narrador.reading.sheets.tokens import Token, Tokens, at, has_content, text_of

# What may stand between two players, the surest first.
_DIVIDERS = ((";",), (",", "e", "E", "&"), (".",), ("|", "/", "•", "·", "\t", "+"), ("-", "–", "—"))
_LONGEST_LABEL = 8


def _outside_brackets(tokens: Tokens) -> list[bool]:
    depth, outside = 0, []
    for token in tokens:
        depth = max(0, depth + (token.kind == "open") - (token.kind == "close"))
        outside.append(depth == 0)
    return outside


def _label_start(tokens: Tokens, colon: int, floor: int) -> int:
    start = colon
    while start > max(floor, colon - _LONGEST_LABEL):
        token = tokens[start - 1]
        if token.kind not in ("word", "ornament") and (token.kind, token.text) != ("glue", "-"):
            break
        start -= 1
    return start + (at(tokens, start).word == "e")


def clauses(tokens: Tokens) -> list[Tokens]:
    """`... e Caê (HA 4). Banco: Tião (HA 4). Técnico: Arlindo` is three."""
    colons = [place for place, token in enumerate(tokens) if token.text == ":"]
    if not colons:
        return [tokens]
    outside, cuts = _outside_brackets(tokens), [0]
    first_stat = next((n for n, token in enumerate(tokens) if labels.is_stat(token)), len(tokens))
    first_word = next((n for n, token in enumerate(tokens) if token.kind == "word"), 0)
    for colon in colons:
        start = _label_start(tokens, colon, cuts[-1])
        if not outside[colon] or start <= max(cuts[-1], first_word):
            continue
        label, is_late = text_of(tokens[start:colon]), first_stat < start
        heads_players = labels.has_stats(tokens[colon:]) and headings.heading(label + ":")
        if (
            (team_facts.is_staff(label) and (is_late or first_stat == len(tokens)))
            or (heads_players and (is_late or colons[0] < start))
            or (first_stat == len(tokens) and team_facts.is_label(label))
        ):
            cuts.append(start)
    return [tokens[start:end] for start, end in pairwise([*cuts, len(tokens)])]


def split_label(tokens: Tokens, links: tuple[str, ...] = (":",)) -> tuple[str, Tokens]:
    """The text before the first colon, if no stat comes sooner, and what follows it."""
    for place, token in enumerate(tokens):
        if labels.is_stat(token) or token.kind == "label":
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


def players(tokens: Tokens) -> list[Tokens]:
    """Each keeps the divider that ends it. The book itself writes `Paulo (HA 4) e Rui (HA 3)`."""
    stats = [place for place, token in enumerate(tokens) if labels.is_stat(token)]
    if len({tokens[place].key for place in stats}) == len(stats):
        return [tokens]
    outside, cuts, seen = _outside_brackets(tokens), [0], {tokens[stats[0]].key}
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


def straggler(piece: Tokens, *, in_a_list: bool) -> str:
    """The `João` of `Paulo (HA 4) e João`: one more player, with no stats."""
    stats = [place for place, token in enumerate(piece) if labels.is_stat(token)]
    if not stats or not any(token.kind == "word" for token in piece[: stats[0]]):
        return ""
    outside = _outside_brackets(piece)
    for place in range(stats[-1] + 1, len(piece)):
        divides = piece[place].text == "e" or (in_a_list and piece[place].text in (",", ";"))
        rest = piece[place + 1 :]
        if divides and outside[place] and has_content(rest):
            text = text_of(rest).rstrip(".;, ")
            is_name = text[:1].isupper() or (in_a_list and any(map(str.isdigit, text)))
            return text if is_name and not headings.heading(text) else ""
    return ""
