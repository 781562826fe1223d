"""Takes off what a forum puts in and around a sheet, and keeps its line numbers.

That is BBCode, HTML and struck-out text, and a whole post's header, quotes and signature.
"""

import re

from ...rules.team import MAX_STARTERS
from ..errors import quoted
from ..tags import TAG
from ..text import fold
from . import team_facts, vocabulary
from .draft import Draft, Line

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

_SIGNS_OF_A_POST = vocabulary.terms(
    "mensage,edição,edicao,editad,___,\n--,re: ,»,assunto,enviad,postado,topo,[quote=, empty ,"
    "registrad,hoje à"
)
# Left for `re` to compile on first use, since most sheets are no whole post.
# All but the last two are matched against folded text.
_AUTHOR = (
    r"(?:mensagem ?(?:nao lida )?|postado |enviado |escrito )?por .{1,80}\d \d\d\b"
    r"|mensagem ?por \w|(?:enviad[oa]|postad[oa]|publicad[oa]) (?:em |hoje|ontem|\w{3} \w{3} \d)"
    r"|.{0,60}\b(?:seg|ter|qua|qui|sex|sab|dom) (?:\d\d? \w{3}|\w{3} \d\d?) (?:\d{4} )?\d\d? \d\d\b"
    r"|.{0,40}\b(?:hoje|ontem) as? (?:s )?\d\d? \d\d(?: [ap]m)?$"
)
_COUNTERS = (
    r"(?:(?:numero de )?mensagens|posts|postagens|data de inscricao|registrad[oa](?: em)?"
    r"|membro desde|reputacao|curtidas) (?:\w{3} ){0,2}\d"
)
_PROFILE = r"(?:idade|localizacao|pontos|sexo|humor|emprego|contato|status|creditos)\b"
_EDIT = r"ultima edicao|editad[oa] (?:pela ultima vez|por|em)\b|last edited"
_BUTTONS = (
    r"(?:(?:ir para o topo|ir para baixo|voltar ao topo|topo|responder|citar|citacao|editar"
    r"|denunciar|curtir|gosto|nao gosto|compartilhar|ver perfil(?: do usuario)?|online|offline"
    r"|enviar mensagem privada|mensagem privada|spoiler|pagina \d+ de \d+|codigo|selecionar todos"
    r"|mensagem \w+ \d+)(?: |$))+$|.{1,40} (?:gosta|gostam|curtiu|curtiram) (?:d?esta|d?essa) mens"
    r"|enviado d[oe] meu "
)
_TOPIC = r"(?i)(?:.{1,150} (?:Empty|Vazio) |(?:assunto ?: ?|re ?: ?))(?:re: ?)?(.+)"
_FIGURES = (
    r"(?i)\b(?:ha|hab\w*|skill)\b\W{0,9}(?:ha\W{1,4})?\d|\bha\d"
    r"|(?<![\d:])\d{1,2}(?:,0)?[^\w:]{1,9}\d{1,2}[^\w:]{1,9}\d{1,2}(?![\d:])"
)
_FORUM_SIGNATURE_RULE = "_" * 17
_LONGEST = 200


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
            if vocabulary.heading(shown) or (is_ornament and rest in ("", "\n")):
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


def _without_html_or_struck(text: str, draft: Draft) -> str:
    """Without HTML, pictures and what is struck out. Other BBCode stays."""
    if "<" in text and re.search(
        r"(?i)<(?:br ?/?|/(?:p|div|td|li|b|strong|s|del|strike|html|pre))>", text
    ):
        text = _from_html(text)
    elif "&" in text:
        import html

        text = re.sub(r"&(?:#\d{2,6}|[A-Za-z]{2,7});", lambda m: html.unescape(m[0]), text)
    if not any(sign in text for sign in "[~\u0335\u0336"):
        return text
    text = re.sub(r"(?i)\[(img|youtube)[^\[\]\n]{0,100}\][^\[\n]{0,2000}\[/\1\]", "", text)
    return _without_struck(text, draft)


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
        return f"\n{title}\n" if vocabulary.heading(title) else "\n"
    # An opening tag that trails a word and is never closed is part of a name: `Zé [b]`.
    trails = text[max(0, tag.start() - 2) : tag.start()].strip().isalpha()
    opens = text[tag.end() : tag.end() + 1].isalnum()
    return tag[0] if name not in closed and trails and not opens else ""


def _filled_lines(text: str) -> list[Line]:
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


def _without_quotes(text: str, draft: Draft) -> str:
    """A reply may quote the old sheet above the new one. A sheet only in a quote is read."""
    total = len(re.findall(_FIGURES, text))

    def drop(quote: re.Match[str]) -> str:
        inside = len(re.findall(_FIGURES, quote[2]))
        opening = quote[1] + quote[2].strip().partition("\n")[0]
        is_box = inside and (total - inside < MAX_STARTERS or vocabulary.mentions_reserves(opening))
        if is_box or not total or (not inside and vocabulary.heading(quote[2])):
            return quote[0]
        if inside:
            line = text.count("\n", 0, quote.start()) + 1
            draft.doubt(f"deixei de fora a citação que começa na linha {line}")
        return "\n" * quote[0].count("\n")

    return re.sub(
        r"(?is)\[quote=([^\n]{0,80}?)\]((?:(?!\[quote).)*?)\[/quote\]", drop, text, count=50
    )


def _page_part(text: str) -> str:
    """Which part of a forum's page the line is, if any."""
    text = text.strip()
    if len(text) > _LONGEST:
        return ""
    if text == "--" or (len(text) >= 3 and not text.strip("_")):
        return "rule"
    words = fold(text)
    for kind, pattern in (("edit", _EDIT), ("counter", _COUNTERS), ("button", _BUTTONS)):
        if re.match(pattern, words):
            return kind
    if re.match(_TOPIC, text) and not re.search(_FIGURES, text):
        return "topic"
    return "author" if re.match(_AUTHOR, words) else ""


def _body_start(lines: list[Line], kinds: list[str], first_player: int, draft: Draft) -> int:
    header = [n for n in range(first_player) if kinds[n] in ("author", "counter", "topic")]
    if not header:
        return 0
    topics = [found[1] for n in header if (found := re.match(_TOPIC, lines[n][1].strip()))]
    above_author = [
        lines[n - 1][1] for n in header if kinds[n] == "author" and n and not kinds[n - 1]
    ]
    if topic := next(iter(topics + above_author), ""):
        # Forumeiros puts the date on the subject's line.
        draft.topic = team_facts.title(re.split(r"\t|  ", topic.strip())[0][:_LONGEST])
    start = header[-1] + 1
    while kinds[header[-1]] == "counter" and re.match(_PROFILE, fold(lines[start][1][:_LONGEST])):
        start += 1
    return start


def _looks_like_squad(text: str) -> bool:
    # Only a whole post needs them.
    from .lexer import tokenise, trimmed
    from .player_line import leading_position

    tokens = trimmed(tokenise(text[:_LONGEST]))
    numbered = bool(tokens) and tokens[0].kind == "number"
    placed = leading_position(trimmed(tokens[numbered:]))
    labelled = text.partition(":")[0]
    return bool(placed or vocabulary.heading(labelled) or fold(labelled) in ("nome", "jogador"))


def _body_end(lines: list[Line], kinds: list[str], players: list[int]) -> int:
    count = 0
    rules: set[str] = set()
    for place in range(players[0], len(lines)):
        kind, text = kinds[place], lines[place][1].strip()
        count += 0 if kind else len(re.findall(_FIGURES, text))
        is_first_rule = kind == "rule" and text not in rules
        rules.add(text if kind == "rule" else "")
        below = lines[place + 1][1] if place + 1 < len(lines) else ""
        if not kind or (kind == "rule" and _looks_like_squad(below)) or fold(text) == "spoiler":
            continue
        if place > players[-1]:
            return place
        is_signature = is_first_rule and text == _FORUM_SIGNATURE_RULE
        if count >= MAX_STARTERS and (is_signature or kind in ("edit", "counter")):
            return place
    return len(lines)


def _post_body(lines: list[Line], draft: Draft) -> list[Line]:
    """Past the header and short of the signature. What is left out and may be a player is told."""
    kinds = [_page_part(text) for _, text in lines]
    players = [
        place
        for place, (_, text) in enumerate(lines)
        if not kinds[place] and re.search(_FIGURES, vocabulary.without_formation(text[:2000]))
    ]
    # A table of names and HA has just one figure a row.
    players = players or [
        place
        for place, (_, text) in enumerate(lines)
        if not kinds[place] and re.search(r"[;,|\t] ?\d", text)
    ]
    start, end = 0, len(lines)
    if players:
        start, end = _body_start(lines, kinds, players[0], draft), _body_end(lines, kinds, players)
    drawn_rule = end < len(lines) and kinds[end] == "rule"
    drawn_rule = drawn_rule and lines[end][1].strip() not in ("--", _FORUM_SIGNATURE_RULE)
    for place in (*range(start), *range(end, len(lines))):
        number, text = lines[place]
        if kinds[place]:
            drawn_rule = drawn_rule and (place <= end or kinds[place] == "rule")
        elif place in players or (place > end and _looks_like_squad(text)):
            draft.leave_out(number, text.strip(), "vem depois do fim da mensagem")
        elif drawn_rule and place > end:
            draft.skip_line(number, text.strip())
    return [lines[place] for place in range(start, end) if kinds[place] in ("", "rule")]


def read(text: str, draft: Draft) -> tuple[str, list[Line]]:
    """The text with its BBCode still on, and the sheet's own lines without it."""
    text = _without_html_or_struck(text, draft)
    lowered = text.lower()
    if not any(sign in lowered for sign in _SIGNS_OF_A_POST):
        return text, _filled_lines(text)
    text = _without_quotes(text, draft)
    lines = _filled_lines(text)
    draft.check_length(len(lines))
    return text, _post_body(lines, draft)
