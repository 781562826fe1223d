"""Holds the figures that a post shows against those of its entries.

The entries are told again, and the two texts are compared row by row. A row is known by its words,
with the figures masked, or else by an anchor that every release has worded alike. Any other row is
prose, and so is all that stands between the heading and the verdict.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..match.checking.findings import Passage, Reader, Seen
from ..match.entries import Entry
from ..match.proof.vocabulary import escaped
from ..reading import words
from ..reading.tags import MAX_PROSE, strip_tags
from ..rules.dice import Die
from . import dialects, safety
from .documents import digest
from .documents.frame import Document
from .render import Renderer
from .teller import document

Difference = tuple[str, str]
Entries = Callable[[int], Entry | None]

# `\S{1,3}` for `º`, as in a proof line.
_TITLE = re.compile(
    r"(?:·|(?P<digest>Resumo\sdos\slances\sde))\s+n\S{1,3}\s(?P<first>[0-9]{1,7})"
    r"(?:\sa\s(?P<last>[0-9]{1,7}))?(?:\[/\w{1,9}\]|[^\S\n]){0,20}$",
    re.MULTILINE,
)
_SCORE = re.compile(r"\s[0-9]+\sx\s[0-9]+\s")
_LONGEST_HEADING = 1000
_LONGEST_ROW = 3000
_LONGEST_POST = MAX_PROSE + 100_000
# Of a post with no heading to start from.
_LONGEST_BODY = 8000
_REDONE = re.compile(r"Versão refeita pela correção n\S{1,3} ([0-9]{1,7})\.")
_VERDICT = re.compile(
    r"(?:CONTRA-ATAQUE|IMPEDIMENTO|PÊNALTI|FALTA|ESPAÇO PARA O CHUTE|VEM CRUZAMENTO"
    r"|A POSSE ESTÁ MANTIDA|BOLA RECUADA COM SEGURANÇA|ROUBADA DE BOLA DE \d+º GRAU"
    r"|(?:O BOTE FALHA, E )?O ATAQUE (?:PASSA|FICA COM A BOLA)|BOLA NA CABEÇA|JOGADA ESPETACULAR"
    r"|BOLA VIVA NA PRIMEIRA TRAVE|PASSOU DA SEGUNDA TRAVE|ESCANTEIO|LATERAL|A DEFESA AFASTA"
    r"|GOOOL! .+ (?:marca|converte)|PARA FORA|[OA] GOLEIR[OA] SEGURA|REBOTE|.+ DEFENDE"
    r"|FIM DE JOGO: .+|.+ vence o sorteio|(?:SEGUNDO AMARELO|CARTÃO VERMELHO): .+)!"
)
# A verdict of any post that ends in dice or a phrase.
_OLD_START = re.compile(
    rf"{_VERDICT.pattern}|Frase \d+ registrada|[\ddD][\w +-]* = -?\d+"
    "|O REGISTRO Nº .*|.* · Resumo dos .*"
)
# The rest of such a row may differ: a label is in no proof line, and a liar may add a term.
_ANCHORS = {
    "totals": r"Ataque \d+ x defesa \d+(?=[.,]|$)",
    "forces": r"Força \d+ contra \d+(?= d[oa] goleir)",
    "base": r"Base: -?\d+ (?:[+-] \d+ )*= -?\d+$",
    "total": r"Total: -?\d+ (?:[+-] \d+ )*= -?\d+$",
    "force": r"Força: \d+(?: [+-] \d+)*(?: = -?\d+)?(?:, que conta como \d+)?(?=,|$)",
    "sum": r"Conta: .* = -?\d+$",
    "roll-off": r"Disputa d[oa] (?:sobra|rebote): .*\.$",
    "table": r"(?:O ataque|A defesa) venceu, e o dado deu \d+",
    "goal": r"GOL! \d+ x \d+",
}
_ANCHOR = re.compile("|".join(f"({pattern})" for pattern in _ANCHORS.values()))
_RESULT = re.compile(f"{_ANCHORS['totals']}|{_ANCHORS['forces']}")
_LABEL = re.compile(r" ?\([^()]*\)")
_NUMBER = r"(?:[+-] ?)?\d+"
_FACES = r"\d+(?:, \d+)*"
_DICE = re.compile(
    r"(Dados (?:informados|copiados|rolados|lacrados)|Sobraram, sem uso)"
    rf"(?: [^:.]{{1,99}})?: ({_FACES})(?=\.)"
)
_CREDIT = re.compile(rf"\. [^:.]{{1,40}}: ({_FACES}), de ")
_DIGEST_ROW = re.compile(r"(\d+)\. .*?(\d+ x \d+: [^·]*)(· conta .* · dados [\d ]+)$")
_PHPBB, _FORUMEIROS = dialects.FORUMS["phpbb"], dialects.FORUMS["forumeiros"]
_BIG = _PHPBB.big("").partition("]")[0]
# Their tables and struck words differ between the forums.
_BY_FORUM = ("end", "halftime", "extra_time", "amend", "roll")
_STRUCK = re.compile(r"\[strike\].*?\[/strike\]")


def _rows(text: str) -> list[str]:
    """As they read, from BBCode, a page or a copy."""
    plain = strip_tags(text.replace("[td]", " ").replace("[tr]", "\n"))
    rows = (" ".join(row[:_LONGEST_ROW].lstrip("> \t").split()) for row in plain.split("\n"))
    # A copy may break a row after a hyphen.
    joined = re.sub(r"(?<=\S-)\n", "", "\n".join(filter(None, rows)))
    return joined.replace(" -\n", " - ").split("\n")


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number.replace(" ", "")[:12]) for number in re.findall(_NUMBER, text))


def _dice(row: str) -> tuple[tuple[str, int], ...]:
    """Each die with its origin."""
    return tuple((origin, face) for origin, run in _DICE.findall(row) for face in _numbers(run))


@lru_cache(maxsize=4)
def _figure(*teams: str) -> re.Pattern[str]:
    """Which team, and which sector, are figures too."""
    names = [*map(safety.harmless, teams), *map(words.in_sector, words.SECTORS)]
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)({longest_first})(?!\w)|{_NUMBER}")


# Most rows come again, in the post and in its retelling, and in the next post.
@lru_cache(maxsize=1024)
def _shape(row: str, figure: re.Pattern[str]) -> tuple[str, tuple[object, ...]]:
    """Its letters, with a 0 for each number and a 1 for each name; and those figures."""
    masked = figure.sub(lambda found: "1" if found[1] else "0", row)
    figures = (found[1] or found[0].replace(" ", "").lstrip("+") for found in figure.finditer(row))
    return re.sub(r"\W+", "", masked).casefold(), tuple(figures)


def _statements(row: str, figure: re.Pattern[str]) -> Iterator[tuple[str, object]]:
    """What a row speaks of, and the figures that it gives for it."""
    shape, figures = _shape(row, figure)
    if figures and shape != "1":
        yield shape, figures
    bare = _LABEL.sub("", _LABEL.sub("", row))
    if anchor := _ANCHOR.match(bare):
        name = list(_ANCHORS)[(anchor.lastindex or 0) - 1]
        numbers = _numbers(anchor[0])
        # A page leaves out a roll's struck dice.
        yield name, numbers[-1:] if name == "sum" else numbers
    if row.startswith("Dados ") and (dice := _dice(row)):
        credited = Counter(face for run in _CREDIT.findall(row) for face in _numbers(run))
        yield "dice", (dice, tuple(credited - Counter(face for _, face in dice)))
    if line := _DIGEST_ROW.match(row):
        yield f"entry {line[1]}", (line[2], _numbers(line[3]))


def _compared(
    rows: Iterable[str], true_rows: Sequence[Iterable[str]], figure: re.Pattern[str]
) -> Iterator[Difference]:
    """`true_rows` has each way in which the post may have been written."""
    truth: dict[str, dict[object, str]] = defaultdict(dict)
    for true_row in (row for way in true_rows for row in way):
        for subject, figures in _statements(true_row, figure):
            truth[subject].setdefault(figures, true_row)
    if any(subject.startswith("entry ") for subject in truth):
        truth.setdefault("goal", {(): "nenhum gol"})
    shown: dict[str, list[tuple[object, str]]] = defaultdict(list)
    for row in rows:
        for subject, figures in _statements(row, figure):
            if subject in truth:
                shown[subject].append((figures, row))
    found: dict[str, str] = {}
    for subject, said in shown.items():
        unsaid = dict(truth[subject])
        odd = [(figures, row) for figures, row in said if not unsaid.pop(figures, None)]
        for figures, row in odd:
            # One side's row in place of the other's is false too.
            if figures not in truth[subject] or (unsaid and len(said) == len(truth[subject])):
                found.setdefault(row, next(iter((unsaid or truth[subject]).values())))
    yield from found.items()


def _as_in_1_1(told: Document) -> Iterator[str]:
    """The rows of figures that posts no longer have."""
    yield "PC: " + " · ".join(
        f"{row['label']} {row['before']} » {row['after']}"
        + (f" ({row['penalty']} nas jogadas)" if row["penalty"] else "")
        for row in told.get("fatigue", ())
    )
    yield from (f"{step['label']} {step['text']}." for step in told.get("movements", ()))
    for stand in (stand for team in told.get("positions", ()) for stand in team["sectors"]):
        players = " · ".join(f"{player['label']} {player['pc']}" for player in stand["players"])
        yield f"{stand['sector'].upper()}{' • bola' * stand['ball']}: {players}"


def _retold(documents: Sequence[Document], dialect: dialects.Dialect) -> str:
    bare = [
        {**told, "say": "", "say_bbcode": False, "narration": "", "batch": 1} for told in documents
    ]
    return Renderer(dialect, None, str).render(bare)


class _Section(NamedTuple):
    """A post of ours, from its heading on."""

    text: str
    entries: range
    is_a_digest: bool = False


def _sections(text: str) -> list[_Section]:
    starts, titles = [], []
    for title in _TITLE.finditer(text):
        above = text[max(0, title.start() - _LONGEST_HEADING) : title.start()]
        upper, _, scoreboard = above.rpartition("\n")[0].rstrip("\r\n>\xa0 ").rpartition("\n")
        if _SCORE.search(scoreboard):
            starts.append(title.start() - len(above) + len(upper))
            titles.append(title)
    found = []
    for title, start, end in zip(titles, starts, [*starts[1:], len(text)], strict=False):
        first = int(title["first"])
        last = max(first, int(title["last"] or 0))
        body = text[start : min(end, start + _LONGEST_POST)]
        found.append(_Section(body, range(first, last + 1), bool(title["digest"])))
    return found


def _documents(section: _Section, rows: Sequence[str], entry: Entries) -> list[Document]:
    """A post that says so tells the version that an amendment gave its entry."""
    redone = next(filter(None, map(_REDONE.fullmatch, rows)), None)
    amendment = entry(int(redone[1])) if redone else None
    versions = {new.number: new for new in amendment.versions} if amendment else {}
    entries = takewhile(bool, map(entry, section.entries))
    documents = [document(versions.get(old.number, old)) for old in entries if old]
    if len(documents) < len(section.entries):
        return []
    try:
        return [digest.document(documents)] if section.is_a_digest else documents
    except KeyError:
        # No digest holds an entry that is not a move of the game.
        return []


def _verdict(shown: str, true: str) -> bool | None:
    """Whether they agree. None where a forum may have rewritten a name in them."""
    if shown == true or all(row.endswith(" SEGURA!") for row in (shown, true)):
        return True
    name = re.fullmatch(
        r"GOOOL! (.+) \w+!|FIM DE JOGO: (.+) vence.*|(.+) (?:DEFENDE|vence .*)!", true
    )
    if name and escaped(said := name[name.lastindex or 0]) != said:
        head, _, tail = true.partition(said)
        return None if shown.startswith(head) and shown.endswith(tail) else False
    return False


class _Reading:
    """What differs in a section, and whether its scoreboard, verdict and totals were all found."""

    def __init__(self, section: _Section, entry: Entries) -> None:
        self.found: dict[str, str] = {}
        self.lookalike = ""
        rows = _rows(section.text)
        self.documents = _documents(section, rows, entry)
        self.is_legible = bool(self.documents)
        if self.documents:
            heading = self.documents[0]["match"]
            self.figure = _figure(heading["home"], heading["away"])
            self.post = _retold(self.documents, _PHPBB)
            self.true_rows = _rows(self.post)
            self._check_body(self._below_the_verdict(self._below_the_heading(rows)))

    def _words(self, row: str) -> str:
        return _shape(row, self.figure)[0]

    def _below_the_heading(self, rows: list[str]) -> list[str]:
        if not (rows[1:] and _TITLE.search(rows[1])):
            self.is_legible = False
            return rows
        (score, title), (true_score, true_title) = rows[:2], self.true_rows[:2]
        heading = [score, title.partition(" · ")[0], title.rpartition(" · ")[2]]
        self.found.update(_compared(heading, [[true_score, *true_title.split(" · ")]], self.figure))
        if self._words(score) != self._words(true_score):
            # A forum may have rewritten a name, which leaves the score itself.
            self.is_legible = False
            scores = _SCORE.findall(score)
            if len(scores) == 1 and scores[0] not in true_score:
                self.found[score] = true_score
        return rows[2:]

    def _below_the_verdict(self, rows: list[str]) -> list[str]:
        """The last that reads as one is the verdict, since the narrator's prose comes before."""
        big = _rows("\n".join(row for row in self.post.split("\n")[1:] if row.startswith(_BIG)))
        # A lone name, as over a squad, is no verdict.
        verdicts = [row for row in big if self._words(row) not in ("", "1")]
        if not verdicts:
            return rows
        shapes, is_known = set(map(self._words, verdicts)), any(map(_VERDICT.fullmatch, verdicts))
        places = [
            place
            for place, row in enumerate(rows)
            if (is_known and _VERDICT.fullmatch(row)) or self._words(row) in shapes
        ][-len(verdicts) :]
        if len(places) < len(verdicts):
            self.is_legible = False
            return rows
        for place, true in zip(places, verdicts, strict=True):
            if (agrees := _verdict(rows[place], true)) is None:
                self.is_legible = False
            elif not agrees:
                self.found[rows[place]] = true
        for pair in pairwise(rows[: places[0]]):
            is_a_result = _VERDICT.fullmatch(pair[0]) and _RESULT.match(pair[1])
            if is_a_result and not set(pair) <= set(self.true_rows):
                self.lookalike = " ".join(pair)
        return [row for place, row in enumerate(rows) if place > places[0] and place not in places]

    def _check_body(self, rows: list[str]) -> None:
        documents, true_rows = self.documents, self.true_rows[2:]
        for start in (_ANCHORS["totals"], _ANCHORS["forces"], "«"):
            if any(re.match(start, row) for row in true_rows):
                self.is_legible &= any(re.match(start, row) for row in rows)
        if Counter(rows) <= Counter(true_rows):
            return
        old_rows = "\n".join(row for told in documents for row in _as_in_1_1(told))
        ways = [true_rows, _rows(safety.defuse_smileys(safety.harmless(old_rows)))]
        if any(told["kind"] in _BY_FORUM for told in documents):
            other = _retold(documents, _FORUMEIROS)
            ways += [_rows(other)[2:], _rows(_STRUCK.sub("", other))[2:]]
        self.found.update(_compared(rows, ways, self.figure))
        if documents[0]["kind"] == "phrase":
            self.found.update(_other_phrase(rows, documents[0]["phrase"]))


def _other_phrase(rows: Iterable[str], phrase: str) -> list[Difference]:
    shown = next((row for row in rows if row.startswith("«")), f"«{phrase}»")
    return [(shown, f"«{phrase}»")] * (shown != f"«{phrase}»")


def _seen(passage: Passage, section: _Section, entry: Entries) -> Seen:
    read = _Reading(section, entry)
    found = [*read.found.items()], read.is_legible, read.lookalike
    return Seen(passage.place, passage.entry, section.entries, *found)


def _own_section(
    passage: Passage, number: int, sections: list[_Section], entry: Entries
) -> _Section:
    """Takes from `sections` the one that the line of entry `number` stands under."""
    for place in reversed(range(len(sections))):
        if number in sections[place].entries:
            own, prose = sections[place], sections[place + 1 :]
            del sections[place:]
            return own._replace(text="".join([own.text, *(later.text for later in prose)]))
    alone = range(number, number + 1)
    if not sections:
        return _Section(passage.text[-_LONGEST_BODY:], alone)
    # A true post of another entry is a quote, and any other has a false number.
    if (last := _Reading(sections[-1], entry)).is_legible and not last.found:
        return _Section("", alone)
    return sections.pop()._replace(entries=alone, is_a_digest=False)


def in_thread(passages: Iterable[Passage], entry: Entries) -> Iterator[Seen]:
    """A section that ends in no line is given with no `entry`."""
    # The last one that was begun: a batch's lines stand inside it, and a long post has parts.
    begun: tuple[Passage, _Section] | None = None
    latest = 0
    for passage in passages:
        sections, number = _sections(passage.text), passage.entry
        if begun and not sections and number and latest < number and number in begun[1].entries:
            text = f"{begun[1].text}\n{passage.text}"[:_LONGEST_POST]
            begun = begun[0]._replace(entry=begun[0].entry or number), begun[1]._replace(text=text)
            latest = number
        elif sections or number:
            if begun:
                yield _seen(*begun, entry)
            own = _own_section(passage, number, sections, entry) if number else sections.pop()
            begun, latest = (passage, own), number or 0
            for stray in sections if passage.is_all_his else ():
                yield _seen(passage._replace(entry=None), stray, entry)
    if begun:
        yield _seen(*begun, entry)


def differences(post: str, entries: Iterable[Entry]) -> list[str]:
    """Where a post shows other figures than these entries were told with, in words."""
    by_number = {entry.number: entry for entry in entries}
    return [
        f"o post do registro {seen.entries[0]} mostra «{shown}», e foi escrito com «{true}»."
        for seen in in_thread([Passage(0, post, None)], by_number.get)
        for shown, true in seen.differences
    ]


def _old_sums(rows: Sequence[str], faces: Sequence[int]) -> Iterator[Difference]:
    """Each total must take its side's dice, add up, and be the one in the verdict."""
    bare = (_LABEL.sub("", _LABEL.sub("", row)) for row in rows)
    sums = [
        (row, _numbers(plain))
        for row, plain in zip(rows, bare, strict=True)
        if re.match(_ANCHORS["total"], plain)
    ]
    if len(sums) != 2 or len(faces) < 6:
        return
    totals = []
    for (row, (base, *terms, total)), dice in zip(sums, (faces[:2], faces[3:5]), strict=True):
        totals.append(base + sum(dice) + sum(terms[2:]))
        if (terms[:2], total) != (list(dice), totals[-1]):
            yield row, "dados {} + {}, total {}".format(*dice, totals[-1])
    true = "Ataque {} x defesa {}".format(*totals)
    said = [found for row in rows if (found := re.match(_ANCHORS["totals"], row))]
    if said and said[-1][0] != true:
        yield said[-1].string, true


def of_first_version(passage: Passage, claim: Sequence[Die] | str) -> Seen:
    """A `narrador/1` line holds dice or a phrase, and the post may show no others."""
    rows = _rows(passage.text[-_LONGEST_BODY:])
    starts = [n for n, row in enumerate(rows) if _OLD_START.fullmatch(row)]
    rows = rows[max(starts, default=0) :]
    seen = Seen(passage.place, passage.entry, [passage.entry or 0], is_legible=bool(starts))
    if isinstance(claim, str):
        return seen._replace(differences=_other_phrase(rows, claim))
    faces, found = [die.face for die in claim], []
    for row in [row for row in rows if row.startswith("Dados ") and _dice(row)][-1:]:
        shown = [(origin, face) for origin, face in _dice(row) if origin.startswith("Dados")]
        sealed = [face for origin, face in shown if origin.endswith("lacrados")]
        if (sealed or [face for _, face in shown]) != faces:
            found.append((row, f"dados {', '.join(map(str, faces))}"))
        faces = [face for _, face in shown] if not found else faces
    return seen._replace(differences=[*found, *_old_sums(rows, faces)])


READER = Reader(in_thread, of_first_version)
