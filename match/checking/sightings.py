"""The `narrador/2` lines of a thread, sorted by match, and the faults of each chain."""

from collections.abc import Iterable, Iterator, Sequence

from ...reading.errors import InputError
from ...reading.text import nickname_key
from ...reading.thread.posts import ForumPost
from .. import bodies
from ..proof import chain
from ..proof.chain import Link

MAX_LINES = 10_000
# Someone who quotes another match brings a line or two of it.
LONGEST_QUOTE = 3


class Sightings:
    """One match's lines, in the order in which the thread first shows them."""

    def __init__(self, match: str) -> None:
        self.match = match
        # With the place of the post that each came in.
        self.places: dict[Link, int] = {}
        self.versions: dict[int, list[Link]] = {}
        self.narrators: dict[str, str] = {}
        self.strangers: dict[str, None] = {}

    def add(self, link: Link, place: int, author: str | None) -> None:
        """Where authors are known, only he who opened or restored the match speaks for it."""
        if author and nickname_key(author) not in self.narrators:
            if self.narrators and not self._takes_over(link):
                if link not in self.places:
                    self.strangers[author] = None
                return
            self.narrators[nickname_key(author)] = author
        if link not in self.places:
            self.places[link] = place
            self.versions.setdefault(link.entry, []).append(link)

    def _takes_over(self, link: Link) -> bool:
        is_next = link.entry not in self.versions and self._follows(link)
        return is_next and link.body.startswith(bodies.RESTORED)

    @property
    def is_whole(self) -> bool:
        """It has both an opening and a final whistle."""
        return 1 in self.versions and any(link.body.startswith("fim ") for link in self.places)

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


def in_thread(posts: Iterable[ForumPost]) -> list[Sightings]:
    matches: dict[str, Sightings] = {}
    count = 0
    for place, post in enumerate(posts):
        for link in chain.find(post.text):
            seen = matches.setdefault(link.match, Sightings(link.match))
            count += link not in seen.places
            if count > MAX_LINES:
                raise InputError(
                    f"O texto tem mais de {MAX_LINES} linhas de prova. Confira uma partida por vez."
                )
            seen.add(link, place, post.author)
    return list(matches.values())


def own(matches: Sequence[Sightings], *, another_is_whole: bool = False) -> list[Sightings]:
    """Leaves out the matches that the thread only quotes."""
    main = max(matches, key=lambda seen: (seen.is_whole, len(seen.versions)), default=None)
    return [
        seen
        for seen in matches
        if not seen.may_be_a_quote or (seen is main and not another_is_whole)
    ]
