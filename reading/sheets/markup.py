"""Takes the BBCode, HTML and struck-out text off a sheet, and keeps its line numbers."""

import re

from narrador.reading.errors import quoted
from narrador.reading.sheets import headings, team_facts
from narrador.reading.sheets.draft import Draft, Line
from narrador.reading.tags import TAG

_BREAKS = {"/tr": "\n", "*": "\n", "li": "\n", "br": "\n", "hr": "\n", "/td": "\t", "/th": "\t"}
_HTML_NAMES = {"strong": "b", "em": "i", "del": "s", "p": "br", "div": "br", "span": "font"}
_HTML_NAMES |= {"a": "url", "title": "hide", "caption": "br", "blockquote": "quote"}
_STRUCK = (
    r"(?is)\[(s|strike|del)\]((?:(?!\[\1\]).){0,20000}?)\[/\1\]",
    r"(?<!~)(~~)(?=[^\s~])([^~\n]{1,2000})(?<=\S)~~(?!~)",
    r"(?<![~\w])(~)(?=[^\s~])([^~\n]{1,2000})(?<=\S)~(?!~)(?=[^\n]*\d)",
    r"(?<![~\w])(~)(?=[^\s~])([^~\n]{0,2000}\d[^~\n]{0,2000})(?<=\S)~(?!~)",
    "()((?:[^\n][\u0335\u0336])+)",
)


def _from_html(text: str) -> str:
    """A page saved by a browser. Its tags become the BBCode that means the same."""
    import html

    def replace(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        name = "br" if re.fullmatch("h[1-6]", name) else _HTML_NAMES.get(name, name)
        code = "[br]" if name == "br" else f"[{tag[1]}{name}]"
        is_known = TAG.fullmatch(code) and name not in ("img", "font", "url", "hide")
        return (code if is_known else "") + "\n" * tag[0].count("\n")

    text = re.sub(
        r"(?i)<(style|script|title)\b[^<]*</\1>|<![^<>]*>", lambda m: "\n" * m[0].count("\n"), text
    )
    return html.unescape(re.sub(r"<(/?)([A-Za-z]\w{0,12})(?:[\s/][^<>]{0,2000})?>", replace, text))


def _without_struck(text: str, draft: Draft) -> str:
    line, counted = 1, 0

    def drop(found: re.Match[str]) -> str:
        nonlocal line, counted
        shown = " ".join(TAG.sub("", found[2]).replace("\u0336", "").split())
        # Tildes also adorn titles and headings.
        is_ornament = line == 1 and "\n" not in found.string[counted : found.start()]
        if found[1].startswith("~") and not any(map(str.isdigit, shown)):
            rest = found.string[found.end() : found.end() + 1]
            if headings.heading(shown) or (is_ornament and rest in ("", "\n")):
                return found[0]
        line += found.string.count("\n", counted, found.start())
        counted = found.start()
        draft.skip(f"o trecho riscado {quoted(shown, 30)} (linha {line})")
        # The space keeps `4[s]5[/s]2` from closing up into 42.
        return " " + "\n" * found[0].count("\n")

    for pattern in _STRUCK:
        line, counted = 1, 0
        text = re.sub(pattern, drop, text)
    if unclosed := re.search(r"(?i)\[(?:s|strike|del)\](?=\S)", text):
        number = text.count("\n", 0, unclosed.start()) + 1
        draft.problem(
            number, f"{unclosed[0]} não se fecha, e não sei até onde vai o trecho riscado"
        )
    return text


def plain(text: str, draft: Draft) -> str:
    """Without HTML, pictures and what is struck out. Other BBCode stays for `lines`."""
    if re.search(r"(?i)<(?:br ?/?|/(?:p|div|td|li|b|strong|s|del|strike|html|pre))>", text):
        text = _from_html(text)
    elif "&" in text:
        import html

        text = re.sub(r"&(?:#\d{2,6}|[A-Za-z]{2,7});", lambda m: html.unescape(m[0]), text)
    text = re.sub(r"(?i)\[(img|youtube)[^\[\]\n]{0,100}\][^\[\n]{0,2000}\[/\1\]", "", text)
    if re.search(r"(?i)\[(?:s|strike|del)\]|[~\u0335\u0336]", text):
        return _without_struck(text, draft)
    return text


def _replacement(tag: re.Match[str], closed: set[str]) -> str:
    name, text = tag["name"].lower(), tag.string
    if tag[0] == "[BR]":
        # The country in a coach's nickname, `[BR] Zé`, is no line break.
        before = TAG.sub("", text[max(0, tag.start() - 200) : tag.start()].rpartition("[BR]")[2])
        if team_facts.is_staff(re.split(r"[.;|] ", before.partition(":")[0])[-1]):
            return tag[0]
    if tag["closing"] + name in _BREAKS:
        return _BREAKS[tag["closing"] + name]
    if name in ("spoiler", "quote") and "=" in tag[0]:
        title = tag[0].partition("=")[2].strip("\"']")
        return f"\n{title}\n" if headings.heading(title) else "\n"
    # An opening tag that trails a word and is never closed is part of a name: `Zé [b]`.
    trails = text[max(0, tag.start() - 2) : tag.start()].strip().isalpha()
    opens = text[tag.end() : tag.end() + 1].isalnum()
    return tag[0] if name not in closed and trails and not opens else ""


def lines(text: str) -> list[Line]:
    """The filled lines, with their numbers in the file. Table cells come apart by tabs."""
    closed = {tag["name"].lower() for tag in TAG.finditer(text) if tag["closing"]}
    filled: list[Line] = []
    row: list[str] = []
    raw_lines = text.split("\n")
    for number, line in enumerate(raw_lines, 1):
        row.append(line)
        # A table typed a cell to a line is still one row.
        in_row = "tr" in closed and line.rstrip().lower().endswith(("[tr]", "[/td]", "[/th]"))
        if in_row and number < len(raw_lines):
            continue
        if joined := "".join(row):
            pieces = TAG.sub(lambda tag: _replacement(tag, closed), joined).split("\n")
            filled += [(number - len(row) + 1, piece) for piece in pieces if piece.strip()]
        row = []
    return filled
