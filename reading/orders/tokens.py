"""A post as words, each in its sentence and clause, with the place that it came from."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from ..text import fold

# The keys of a player of the author's, and of a rival.
OWN, RIVAL = "@", "&"
# Links, pictures' alt texts, emoticons, and figures that are no shirts: 4-3-3, 2 x 1, 48h, 21:30.
_NOISE = (
    r"https?://\S+|\[(?:gif|img|imagem|foto|emoji|smil)[^\]\n]{0,60}\]|:[a-z_]\w{1,20}:"
    r"|(?<![\w(])(?:[:;=]-?[()DPpOo|/\\*3]+|[xX][Dd]+|<3|[sS]2|\^[_.]?\^|o/|\\o/)(?!\w)"
    r"|(?m:^ ?\d ?[).-](?= ?[^\W\d]+ ?:| (?:[Ee]ntra|[Ss]ai)\b)|^ ?\d\))"
    r"|\b[3-5](?:[-.][0-6]){2,4}\b|\b\d\d? ?[xX×] ?\d\d?\b|\b\d\d?[:/]\d\d(?:/\d+)?|\d+[º°ª%]"
    r"|\b[0-9] a [0-9]\b|(?<!-)\b1-2\b(?!-)"
    # A tag such as `viu?` makes no question of the order before it.
    r"|(?i:(?:, ?(?:viu|ouviu|t[aá]|t[aá] bom|ok|beleza|blz|certo|entendeu)| n[eé]| hein)\?+)"
)
_PIECE = re.compile(
    rf"(?P<noise>{_NOISE})"
    r"|(?P<shirt>(?:#|\b[Nn][º°.]{1,2} ?)\d{1,3}\b)"
    r"|(?P<signed>(?<![\w)])[+-] ?2\b(?! ?[+,] ?\d))"
    r"|(?P<word>\b[cpsCPS]/|[^\W_]+(?:['’´`][^\W_]+)*)"
    r"|(?P<stop>[!?\n;]|\.(?![.)])(?<!\.\.)|\.{2,}|…)"
    r"|(?P<pause>[,:()\[\]|/>→=—–•]|(?<!\w)-|-(?!\w))"
    r"|(?P<plus>[+&])"
)
_ARTICLES = {"o": "the", "a": "the", "os": "plural", "as": "plural", "um": "one", "uma": "one"}
_OWNERS: dict[str, Literal["own", "rival"]] = {
    **dict.fromkeys(
        ("meu", "minha", "nosso", "nossa", "meus", "minhas", "nossos", "nossas"), "own"
    ),
    **dict.fromkeys(("seu", "sua", "teu", "tua", "seus", "suas", "teus", "tuas"), "rival"),
}
# Each with the article that it holds.
_CONTRACTIONS = {
    contraction: (preposition, article)
    for preposition, by_article in {
        "pra": {"the": "pro ao", "plural": "pros pras aos", "": "para"},
        "em": {"the": "no na", "plural": "nos nas", "one": "numa"},
        "de": {"the": "do da", "plural": "dos das"},
        "por": {"the": "pelo pela", "plural": "pelos pelas"},
    }.items()
    for article, contractions in by_article.items()
    for contraction in contractions.split()
}


@dataclass
class Token:
    key: str
    text: str
    start: int
    end: int
    sentence: int
    clause: int
    # The article and the possessive before it, which are no tokens of their own.
    article: str = ""
    owner: Literal["own", "rival", ""] = ""
    # The punctuation before it, and whether its sentence is a question.
    pause: str = ""
    asks: bool = False
    # Once the key is `@`: the players whom it may name, and whether it may be no name at all.
    players: tuple[int, ...] = ()
    is_shaky: bool = False
    # Set once a substitution, ME or a run has used it.
    is_taken: bool = False

    @property
    def is_capitalised(self) -> bool:
        return self.text[0].isupper() and not (self.text.isupper() and len(self.text) > 1)


def _keys(piece: re.Match[str], short_forms: Mapping[str, str]) -> Iterator[str]:
    text = piece[0]
    if piece["shirt"]:
        yield from ("camisa", re.sub(r"\D", "", text))
    elif piece["signed"] or piece["plus"]:
        yield {"+": "mais", "&": "e"}.get(text, text.replace(" ", ""))
    elif text.lower() in ("é", "ñ", "à"):
        yield {"é": "eh", "ñ": "nao", "à": "pra"}[text.lower()]
    elif word := re.sub(r"([a-z])\1{2,}", r"\1", fold(text).replace(" ", "")):
        glued = re.fullmatch(r"(\d)(me|pc)", word)
        yield from glued.groups() if glued else short_forms.get(word, word).split()


def tokenize(text: str, short_forms: Mapping[str, str]) -> list[Token]:
    tokens: list[Token] = []
    sentence = clause = 0
    article, pause = "", "\n"
    owner: Literal["own", "rival", ""] = ""
    # A `8)` that closes no bracket is a smiley.
    text = text if "(" in text else re.sub(r"(?<!\S)8-?\)", lambda face: " " * len(face[0]), text)
    for piece in _PIECE.finditer(text):
        is_a_tag = bool(piece["noise"]) and piece[0].endswith("?") and "/" not in piece[0]
        if piece["stop"] or piece["pause"] or is_a_tag:
            for token in reversed(tokens if piece[0] == "?" else []):
                if token.sentence != sentence:
                    break
                token.asks = True
            # A list goes on below its label, and dots only trail off.
            ends = not piece["pause"] and pause != ":" and piece[0] not in ("..", "...", "…")
            sentence, clause = sentence + bool(ends), clause + 1
            article, owner, pause = "", "", pause if pause == ":" else piece[0]
            continue
        for key in () if piece["noise"] else _keys(piece, short_forms):
            if key in _ARTICLES:
                article = _ARTICLES[key]
            elif key in _OWNERS:
                owner, article = _OWNERS[key], "plural" if key.endswith("s") else article or "the"
            else:
                key, held = _CONTRACTIONS.get(key, (key, ""))
                clause += key in ("mas", "porque", "pois", "enquanto")
                tokens.append(
                    Token(key, piece[0], *piece.span(), sentence, clause, article, owner, pause)
                )
                article, owner, pause = held, "", ""
    return tokens
