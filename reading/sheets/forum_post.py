"""Finds the sheet inside a whole forum post: past its header, short of its signature."""

import re

from narrador.reading.sheets import headings, marks, team_facts
from narrador.reading.sheets.draft import Draft, Line
from narrador.reading.sheets.tokens import tokenise, trimmed
from narrador.reading.text import fold
from narrador.rules.team import MAX_STARTERS

# All but the last two are matched against folded text.
_AUTHOR = re.compile(
    r"(?:mensagem ?(?:nao lida )?|postado |enviado |escrito )?por .{1,80}\d \d\d\b"
    r"|mensagem ?por \w|(?:enviad[oa]|postad[oa]|publicad[oa]) (?:em |hoje|ontem|\w{3} \w{3} \d)"
    r"|.{0,60}\b(?:seg|ter|qua|qui|sex|sab|dom) (?:\d\d? \w{3}|\w{3} \d\d?) (?:\d{4} )?\d\d? \d\d\b"
    r"|.{0,40}\b(?:hoje|ontem) as? (?:s )?\d\d? \d\d(?: [ap]m)?$"
)
_COUNTERS = re.compile(
    r"(?:(?:numero de )?mensagens|posts|postagens|data de inscricao|registrad[oa](?: em)?"
    r"|membro desde|reputacao|curtidas) (?:\w{3} ){0,2}\d"
)
_PROFILE = re.compile(r"(?:idade|localizacao|pontos|sexo|humor|emprego|contato|status|creditos)\b")
_EDIT = re.compile(r"ultima edicao|editad[oa] (?:pela ultima vez|por|em)\b|last edited")
_BUTTONS = re.compile(
    r"(?:(?:ir para o topo|ir para baixo|voltar ao topo|topo|responder|citar|citacao|editar"
    r"|denunciar|curtir|gosto|nao gosto|compartilhar|ver perfil(?: do usuario)?|online|offline"
    r"|enviar mensagem privada|mensagem privada|spoiler|pagina \d+ de \d+|codigo|selecionar todos"
    r"|mensagem \w+ \d+)(?: |$))+$|.{1,40} (?:gosta|gostam|curtiu|curtiram) (?:d?esta|d?essa) mens"
    r"|enviado d[oe] meu "
)
_TOPIC = re.compile(r"(?i)(?:.{1,150} (?:Empty|Vazio) |(?:assunto ?: ?|re ?: ?))(?:re: ?)?(.+)")
_FIGURES = re.compile(
    r"(?i)\b(?:ha|hab\w*|skill)\b\W{0,9}(?:ha\W{1,4})?\d|\bha\d"
    r"|(?<![\d:])\d{1,2}(?:,0)?[^\w:]{1,9}\d{1,2}[^\w:]{1,9}\d{1,2}(?![\d:])"
)
_FORUM_SIGNATURE_RULE = "_" * 17
_LONGEST = 200


def without_quotes(text: str, draft: Draft) -> str:
    """A reply may quote the old sheet above the new one. A sheet only in a quote is read."""
    total = len(_FIGURES.findall(text))

    def drop(quote: re.Match[str]) -> str:
        inside = len(_FIGURES.findall(quote[2]))
        opening = quote[1] + quote[2].strip().partition("\n")[0]
        is_box = inside and (total - inside < MAX_STARTERS or headings.mentions_reserves(opening))
        if is_box or not total or (not inside and headings.heading(quote[2])):
            return quote[0]
        if inside:
            line = text.count("\n", 0, quote.start()) + 1
            draft.doubt(f"deixei de fora a citação que começa na linha {line}")
        return "\n" * quote[0].count("\n")

    return re.sub(
        r"(?is)\[quote=([^\n]{0,80}?)\]((?:(?!\[quote).)*?)\[/quote\]", drop, text, count=50
    )


def _kind(text: str) -> str:
    """Which part of a forum's page the line is, if any."""
    text = text.strip()
    if len(text) > _LONGEST:
        return ""
    if text == "--" or (len(text) >= 3 and not text.strip("_")):
        return "rule"
    words = fold(text)
    for kind, pattern in (("edit", _EDIT), ("counter", _COUNTERS), ("button", _BUTTONS)):
        if pattern.match(words):
            return kind
    if _TOPIC.match(text) and not _FIGURES.search(text):
        return "topic"
    return "author" if _AUTHOR.match(words) else ""


def _body_start(lines: list[Line], kinds: list[str], first_player: int, draft: Draft) -> int:
    header = [n for n in range(first_player) if kinds[n] in ("author", "counter", "topic")]
    if not header:
        return 0
    topics = [found[1] for n in header if (found := _TOPIC.match(lines[n][1].strip()))]
    above_author = [
        lines[n - 1][1] for n in header if kinds[n] == "author" and n and not kinds[n - 1]
    ]
    if topic := next(iter(topics + above_author), ""):
        # Forumeiros puts the date on the subject's line.
        draft.topic = team_facts.title(re.split(r"\t|  ", topic.strip())[0][:_LONGEST])
    start = header[-1] + 1
    while kinds[header[-1]] == "counter" and _PROFILE.match(fold(lines[start][1][:_LONGEST])):
        start += 1
    return start


def _looks_like_squad(text: str) -> bool:
    tokens = trimmed(tokenise(text[:_LONGEST]))
    numbered = bool(tokens) and tokens[0].kind == "number"
    placed = marks.leading_position(trimmed(tokens[numbered:]))
    labelled = text.partition(":")[0]
    return bool(placed or headings.heading(labelled) or fold(labelled) in ("nome", "jogador"))


def _body_end(lines: list[Line], kinds: list[str], players: list[int]) -> int:
    count = 0
    rules: set[str] = set()
    for place in range(players[0], len(lines)):
        kind, text = kinds[place], lines[place][1].strip()
        count += 0 if kind else len(_FIGURES.findall(text))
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


def body(lines: list[Line], draft: Draft) -> list[Line]:
    """Whatever is left out and might be part of the squad is reported."""
    kinds = [_kind(text) for _, text in lines]
    players = [
        place
        for place, (_, text) in enumerate(lines)
        if not kinds[place] and _FIGURES.search(headings.without_formation(text[:2000]))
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
