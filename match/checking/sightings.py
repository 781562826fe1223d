"""The proof lines of a thread: whose they are, which of them count, and each chain's faults."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from ...reading.errors import InputError
from ...reading.text import nickname_key
from ...reading.thread.posts import ForumPost
from .. import bodies
from ..proof import chain, derivation, lines
from ..proof.chain import Link
from ..proof.lines import Proof, Span
from .findings import Passage

MAX_LINES = 10_000
# With every repeat, and whoever posted them.
MAX_SIGHTINGS = 200_000
# Someone who quotes another match brings a line or two of it.
LONGEST_QUOTE = 3
_SECRET = re.compile(r"\| segredo ([0-9a-f]{64})")

Line = Link | Proof


class Sighting(NamedTuple):
    place: int
    span: Span
    line: Line


class _Claim(NamedTuple):
    """To be the thread's narrator: where a member opened a match, and how many posts it fills."""

    opening: int
    size: int
    author: str
    match: str


def _found(text: str) -> Iterator[tuple[Line, Span]]:
    yield from chain.find(text)
    yield from lines.find(text)


def _too_many(most: int) -> InputError:
    return InputError(f"O texto tem mais de {most} linhas de prova. Confira uma partida por vez.")


def _sightings(posts: Sequence[ForumPost]) -> list[Sighting]:
    above = [0, *accumulate(post.text.count("\n") for post in posts)]
    found = (
        Sighting(place, span._replace(line=above[place] + span.line), line)
        for place, post in enumerate(posts)
        for line, span in _found(post.text)
    )
    if len(every := list(islice(found, MAX_SIGHTINGS + 1))) > MAX_SIGHTINGS:
        raise _too_many(MAX_SIGHTINGS)
    return sorted(every, key=lambda sighting: sighting[:2])


def _phrase(line: Line) -> str:
    if isinstance(line, Proof):
        return line.claim.text if isinstance(line.claim, lines.Phrase) else ""
    if line.body.startswith("frase "):
        with suppress(ValueError):
            return bodies.read_phrase(line.body.partition(" | ")[0])
    return ""


def _opens(line: Line) -> bool:
    return isinstance(line.claim, lines.Seal) if isinstance(line, Proof) else line.entry == 1


def _reveals(line: Line) -> bool:
    """Only he who holds the match's file can be the first to post its secret."""
    if isinstance(line, Proof):
        secret = line.claim.secret if isinstance(line.claim, lines.Reveal) else ""
    else:
        secret = "".join(_SECRET.findall(line.body))
    return bool(secret) and derivation.seal_of(secret).startswith(line.match)


def _without_phrases(own: list[Sighting]) -> list[Sighting]:
    """A phrase is text, even if it reads as a line. An earlier line that it repeats stands."""
    first = {(s.line.match, s.line.entry): s for s in reversed(own)}
    quoted = {line: holder.line for holder in own for line, _ in _found(_phrase(holder.line))}

    def is_text(sighting: Sighting) -> bool:
        line = sighting.line
        if not (holder := quoted.get(line)):
            return False
        is_earlier = line.match == holder.match and line.entry < holder.entry
        return not (is_earlier and first[line.match, line.entry] is sighting)

    return [sighting for sighting in own if not is_text(sighting)]


class Thread:
    """Only the lines of its narrators count: those `named`, or else those whom it shows."""

    def __init__(
        self, posts: Sequence[ForumPost], named: Sequence[str] = (), roller: str = ""
    ) -> None:
        self.posts, self.is_named = posts, bool(named)
        # A copy's authors come from headers, which any member can type.
        self.is_of_pages = all(
            post.form == "page" and (post.author or not any(_found(post.text))) for post in posts
        )
        self.authors = [post.author or "" for post in posts]
        self.accounts = dict.fromkeys(self.authors)
        self._by_key = {nickname_key(account): account for account in reversed(self.accounts)}
        self.roller = self.account(roller)
        every = _sightings(posts)
        # Another member who may as well be the narrator.
        self.rival = ""
        # Each with the place of his first post as narrator. Empty where there are no authors.
        self.narrators = self._named(named) if named else self._opener(every)
        if self.narrators and not named:
            self._add_heirs(every)
        self.own = _without_phrases([s for s in every if self.is_narrators(s.place)])
        known = {s.line for s in every if self.is_narrators(s.place)}
        self.foreign = [sighting for sighting in every if sighting.line not in known]

    def account(self, nickname: str) -> str:
        """A typed nickname may lack its accents, but two accounts that differ by one are two."""
        is_exact = nickname in self.accounts
        return nickname if is_exact else self._by_key.get(nickname_key(nickname), nickname)

    def _named(self, named: Sequence[str]) -> dict[str, int]:
        for name in named:
            if self.account(name) not in self.accounts:
                raise InputError(f"--narrador: não achei post de {name} no tópico.")
        return dict.fromkeys(map(self.account, named), 0)

    def _opener(self, every: Sequence[Sighting]) -> dict[str, int]:
        """The first to open a match, unless another's fills twice as many posts."""
        posted: dict[tuple[str, str], dict[int, Sighting]] = defaultdict(dict)
        for seen in every:
            posted[self.authors[seen.place], seen.line.match].setdefault(seen.line.entry, seen)
        claims = [
            _Claim(
                next((seen.place for seen in his.values() if _opens(seen.line)), len(self.posts)),
                len({seen.place for seen in his.values()}) + (len(his) > LONGEST_QUOTE),
                author,
                match,
            )
            for (author, match), his in posted.items()
        ]
        largest = max((claim.size for claim in claims), default=0)
        best = min((claim for claim in claims if 2 * claim.size > largest), default=None)
        if not (best and best.author):
            return {}
        for claim in claims:
            is_larger = claim.size > best.size and claim.match != best.match
            is_earlier = claim.size > 1 and claim.opening < best.opening
            if claim.author != best.author and (is_larger or is_earlier):
                self.rival = claim.author
        return {best.author: 0}

    def _add_heirs(self, every: Sequence[Sighting]) -> None:
        """Another member takes over where the narrator stopped, before the final whistle."""
        reveals = sorted(
            (s for s in every if _reveals(s.line)), key=lambda s: not self.is_narrators(s.place)
        )
        revealed = {sighting.line.match: sighting for sighting in reversed(reveals)}
        busy = Counter(self.authors[sighting.place] for sighting in every)
        links: dict[tuple[str, int], list[tuple[int, Link]]] = defaultdict(list)
        for place, _, line in every:
            if isinstance(line, Link):
                links[line.match, line.entry].append((place, line))
        his = (sighting.line for sighting in reversed(every) if self.is_narrators(sighting.place))
        openings = {line.match: line for line in his if _opens(line)}
        for match, last in openings.items():
            if match in revealed:
                self.narrators.setdefault(self.authors[revealed[match].place], 0)
            is_over = False
            while isinstance(last, Link) and (following := links.get((match, last.entry + 1))):
                heirs = [
                    (place, link)
                    for place, link in following
                    if not is_over and link.follows(last)
                    if link.body.startswith(bodies.RESTORED) or not self.is_of_pages
                ]
                own = [(place, link) for place, link in following if self.is_narrators(place)]
                if not (own or heirs):
                    break
                place, last = max(own or heirs, key=lambda found: busy[self.authors[found[0]]])
                if not own:
                    self.narrators[self.authors[place]] = place
                reopens = last.body.startswith(("anula", "pênaltis"))
                is_over = last.body.startswith("fim ") or (is_over and not reopens)

    def is_narrators(self, place: int) -> bool:
        author = self.authors[place]
        return not (author and self.narrators) or self.narrators.get(author, place + 1) <= place

    @property
    def narrator_names(self) -> list[str]:
        return list(filter(None, self.narrators))

    @cached_property
    def is_only_lines(self) -> bool:
        """A bare list of them shows nothing else, and hides nothing."""
        cuts = (cut for cuts in self._cuts.values() for cut in cuts)
        return not self.narrators and not any(
            self.posts[place].text[cut].strip() for place, cut, _ in cuts
        )

    def chains(self) -> list["Chain"]:
        matches: dict[str, Chain] = {}
        for sighting in self.own:
            if isinstance(line := sighting.line, Link):
                matches.setdefault(line.match, Chain(line.match)).add(line, sighting)
        if sum(len(match.sightings) for match in matches.values()) > MAX_LINES:
            raise _too_many(MAX_LINES)
        return list(matches.values())

    @cached_property
    def _cuts(self) -> dict[str, list[tuple[int, slice, Line | None]]]:
        by_post = defaultdict(list)
        for sighting in self.own:
            by_post[sighting.place].append(sighting)
        found: dict[str, list[tuple[int, slice, Line | None]]] = defaultdict(list)
        match = ""
        for place in filter(self.is_narrators, range(len(self.posts))):
            start = 0
            for _, span, line in by_post[place]:
                found[match := line.match].append((place, slice(start, span.start), line))
                start = span.end
            # With no authors, what follows the last line is anybody's.
            if self.narrators:
                found[match].append((place, slice(start, None), None))
        return found

    def passages(self, match: str) -> Iterator[tuple[Passage, Line | None]]:
        """The narrators' posts of one match, cut at their lines."""
        for place, cut, line in self._cuts[match]:
            text, entry = self.posts[place].text[cut], line.entry if line else None
            yield Passage(place, text, entry, bool(self.narrators)), line


class Chain:
    """One match's `narrador/2` lines, in the order in which the thread first shows them."""

    def __init__(self, match: str) -> None:
        self.match = match
        self.sightings: dict[Link, Sighting] = {}
        self.versions: dict[int, list[Link]] = {}

    def add(self, link: Link, sighting: Sighting) -> None:
        if link not in self.sightings:
            self.sightings[link] = sighting
            self.versions.setdefault(link.entry, []).append(link)

    def first(self, entry: int) -> Sighting:
        return self.sightings[self.versions[entry][0]]

    @property
    def is_whole(self) -> bool:
        """It has both an opening and a final whistle."""
        return 1 in self.versions and any(link.body.startswith("fim ") for link in self.sightings)

    @property
    def may_be_a_quote(self) -> bool:
        has_all = self.is_whole and len(self.versions) == max(self.versions)
        return 1 not in self.versions or (len(self.versions) <= LONGEST_QUOTE and not has_all)

    def _faults(self) -> Iterator[tuple[int, str]]:
        expected = 1
        for entry, versions in sorted(self.versions.items()):
            if entry > expected:
                joint = "e" if entry == expected + 2 else "a"
                span = f"faltam os registros {expected} {joint} {entry - 1}"
                missing = f"falta o registro {expected}" if entry == expected + 1 else span
                yield expected, f"{missing}: post apagado, não postado ou fora da cópia."
            elif versions[1:]:
                yield (
                    entry,
                    f"o registro {entry} aparece de dois jeitos. Se um deles é uma citação, veja "
                    "quem a escreveu.",
                )
            elif not self._follows(versions[0]):
                yield entry, f"o registro {entry} foi alterado, ou não se liga ao anterior."
            expected = entry + 1
        latest = 0
        for entry in self.versions:
            if entry < latest:
                yield entry, f"o registro {entry} está fora de ordem: vem depois do {latest}."
            latest = entry

    def _follows(self, link: Link) -> bool:
        earlier = [before.check for before in self.versions.get(link.entry - 1, ())] or [""]
        return any(link.after(check) == link for check in earlier)

    def sound_part(self) -> tuple[list[Link], list[str]]:
        """The lines before the first fault, and every fault."""
        faults = sorted(self._faults())
        end = faults[0][0] if faults else len(self.versions) + 1
        return [self.versions[entry][0] for entry in range(1, end)], [text for _, text in faults]


def own(matches: Sequence[Chain], *, another_is_whole: bool = False) -> list[Chain]:
    """Leaves out the matches that the thread only quotes."""
    main = max(matches, key=lambda seen: (seen.is_whole, len(seen.versions)), default=None)
    return [
        seen
        for seen in matches
        if not seen.may_be_a_quote or (seen is main and not another_is_whole)
    ]
