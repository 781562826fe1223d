"""Holds a match against its thread: the narrator's figures, the forum's dice and the phrases."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...reading.dice import pasted
from ...reading.errors import InputError, quoted
from ...reading.orders.short_form import phrase_in
from ...reading.thread.posts import MAX_POST_LENGTH, ForumPost
from ...reading.words import listing
from ..proof import derivation
from ..sealing import FAIR_PHRASES
from . import findings
from .findings import Findings, Seen
from .sightings import Sighting, Thread

_LONGEST_SHOWN = 200
_MOST_DIFFERENCES = 100
# In dice.
_HARD_TO_GUESS = 3
_OUR_TITLE = re.compile(r"·\sn\S{1,3}\s[0-9]")


def _shown(text: str) -> str:
    return quoted(text, _LONGEST_SHOWN)


def _differences(thread: Thread, seen: Seen, *, is_first: bool) -> Iterator[tuple[bool, str]]:
    """Each in words, and whether it is surely a fault."""
    # In a copy, a later sighting may be a quote, and one of an odd layout may hold chatter.
    is_sure = bool(seen.entry) and (thread.is_of_pages or (is_first and seen.is_legible))
    forum_id = thread.posts[seen.place].id
    post = f"{'o' if is_first else 'outro'} post do registro {seen.entry or seen.entries[0]}"
    post += f" (#{forum_id} no fórum)" if forum_id else ""
    if seen.lookalike:
        yield False, f"{post} traz, acima do resultado certo, outro: {_shown(seen.lookalike)}."
    for shown, true in seen.differences:
        if true.startswith("«"):
            yield (
                False,
                f"{post} mostra a frase {_shown(shown.strip('«»'))}, e a linha de prova traz "
                f"{_shown(true[1:-1])}. Se não foi o fórum que mexeu no texto, ela foi trocada.",
            )
        else:
            yield is_sure, f"{post} mostra {_shown(shown)}, e a linha de prova dá {_shown(true)}."


def check_figures(
    found: Findings, thread: Thread, posts: Iterable[Seen], entries: Iterable[int]
) -> None:
    found.claims[findings.FIGURES] = False
    if thread.is_only_lines:
        return
    unread, met = set(entries), set[int]()
    differences: dict[bool, list[str]] = {True: [], False: []}
    for seen in posts:
        is_first = seen.entry is not None and seen.entry not in met
        for is_sure, text in _differences(thread, seen, is_first=is_first):
            differences[is_sure].append(text)
        if seen.entry:
            met.update(seen.entries)
            unread.difference_update(seen.entries if seen.is_legible else ())
    found.problems += differences[True][:_MOST_DIFFERENCES]
    for text in differences[False][:_MOST_DIFFERENCES]:
        found.doubt(text)
    if unread:
        found.doubt(
            "não achei o placar, o veredito ou os totais acima da linha de prova: "
            f"{findings.entries(sorted(unread))}. O narrador usa modelos próprios, ou a cópia os "
            "cortou; compare você o post com a linha."
        )
    elif not any(differences.values()):
        found.claims[findings.FIGURES] = True
        what = "números" if found.version > 1 else "dados"
        found.checked.append(f"os {what} à vista em cada post são os da sua linha.")


class Typed(NamedTuple):
    """`place` is that of the entry's post. `unused` are the dice that it lists as left over."""

    entry: int
    place: int
    faces: list[int]
    unused: Sequence[int]
    is_amendment: bool

    def holds(self, roll: Sequence[int]) -> bool:
        return _spaced(roll) in _spaced([*self.faces, *self.unused])


class _Roll(NamedTuple):
    account: str
    member: str
    faces: list[int]


def _spaced(faces: Sequence[int]) -> str:
    return f" {' '.join(map(str, faces))} "


def _rolls(thread: Thread, place: int) -> Iterator[_Roll]:
    with suppress(InputError):
        for member, dice in pasted.parse(thread.posts[place].sure_text, "")[0]:
            if faces := [die.face for die in dice]:
                yield _Roll(thread.authors[place], thread.account(member), faces)


def _windows(
    thread: Thread, entries: Sequence[Typed], opening: int, managers: set[str]
) -> list[list[_Roll] | None]:
    """The rolls since the entry before. None for one that shares its post with that entry."""
    ours, players = {sighting.place for sighting in thread.own}, {"", *managers, *thread.narrators}
    # A spectator may use the real roller too, but he is told only where the managers are known.
    knows_the_players = len(managers) > 1 and managers <= thread.accounts.keys()

    def between(start: int, end: int) -> Iterator[_Roll]:
        for place in range(start + 1, end):
            # Members cannot edit the roller's messages, and ours repeat them.
            if not thread.posts[place].edited and place not in ours:
                rolls = _rolls(thread, place)
                yield from (r for r in rolls if r.member in players or not knows_the_players)

    starts = [opening, *(typed.place for typed in entries)]
    return [
        list(between(start, typed.place)) if typed.place > start else None
        for start, typed in zip(starts, entries, strict=False)
    ]


def _likeliest_roller(
    entries: Sequence[Typed], windows: Sequence[list[_Roll] | None], barred: Collection[str]
) -> tuple[str, bool]:
    """The account whose dice the narrator used most, and whether that bears it out.

    Anybody can repeat a roll, or guess a short one, and neither counts.
    """
    used, unused = Counter[str](), Counter[str]()
    users: dict[int, list[Typed]] = defaultdict(list)
    for typed in entries:
        users[typed.place].append(typed)
    for typed, window in zip(entries, windows, strict=True):
        first: dict[tuple[int, ...], str] = {}
        for account, _, faces in window or ():
            if account not in barred and first.setdefault(tuple(faces), account) == account:
                is_used = any(user.holds(faces) for user in users[typed.place][:10])
                used[account] += len(faces) * (is_used and len(faces) >= _HARD_TO_GUESS)
                unused[account] += len(faces) * (not is_used)
    ranks = {a: (0 < used[a] >= unused[a], used[a] - unused[a]) for a in used}
    account = max(ranks, key=ranks.__getitem__, default="")
    return account, bool(account) and ranks[account][0]


def _compare(
    entries: Sequence[Typed], windows: Sequence[list[_Roll] | None], account: str
) -> Iterator[tuple[str, Typed, list[list[int]]]]:
    """`entries` are those that stand, so the dice of an undone one serve the next."""
    rolls: list[list[int]] = []
    fresh, carried = Counter[int](), Counter[int]()
    for typed, window in zip(entries, windows, strict=True):
        if window is not None:
            # A shot's die is often rolled early, with those of the play before it.
            rolls, carried = [roll.faces for roll in window if roll.account == account], fresh
            fresh = Counter(face for roll in rolls for face in roll)
        wanted = Counter(typed.faces)
        if wanted <= fresh + carried:
            is_as_rolled = wanted <= fresh and all(map(typed.holds, rolls))
            yield "confirmed" if is_as_rolled else "doubtful", typed, rolls
        elif fresh.total() < len(typed.faces) or typed.is_amendment:
            yield "doubtful" if fresh else "absent", typed, rolls
        else:
            yield "other", typed, rolls
        carried, fresh = carried - (wanted - fresh), fresh - wanted
        rolls = [roll for roll in rolls if not typed.holds(roll)]


def check_dice(
    found: Findings,
    thread: Thread,
    entries: Sequence[Typed],
    opening: int,
    managers: Collection[str],
) -> bool:
    """Compares typed dice with the roller's posts. True if these bear them all out."""
    keys, given = set(map(thread.account, managers)), thread.roller
    windows = _windows(thread, entries, opening, keys)
    # Who posts a roll in his own name has typed it. A narrator may be the forum's admin.
    own = {
        roll.account for window in windows for roll in window or () if roll.member == roll.account
    }
    guessed, is_borne_out = _likeliest_roller(entries, windows, (keys | own) - {*thread.narrators})
    account = given or guessed
    found.roller = account or None
    is_trusted = bool(given) or account in thread.narrators or is_borne_out

    by_result = defaultdict(list)
    for result, typed, rolls in _compare(entries, windows, account):
        by_result[result].append(typed.entry)
        if result == "other":
            shown = " e ".join(_spaced(roll).strip() for roll in rolls[:10])
            (found.problems if is_trusted else found.notes).append(
                f"o registro {typed.entry} usa os dados {_spaced(typed.faces).strip()}, mas os "
                f"posts de dados de {account} antes dele dão {shown}."
            )
    if confirmed := by_result["confirmed"]:
        whose = (
            f"os dos posts do fórum, da conta {account}" if given else f"os que {account} postou"
        )
        found.checked.append(f"os dados são {whose}: {findings.entries(confirmed)}.")
    if absent := by_result["absent"]:
        found.notes.append(f"não achei post de dados do fórum: {findings.entries(absent)}.")
    if doubtful := by_result["doubtful"]:
        found.notes.append(
            f"{account} postou dados a mais, a menos ou em outra ordem; veja no tópico: "
            f"{findings.entries(doubtful)}."
        )
    if account and not given:
        found.notes.append(
            f"não sei se {account} é a conta das rolagens do fórum, e qualquer membro pode "
            "digitar um post igual aos dela. Se você sabe qual é, diga com --rolador."
        )
    typists = {roll.account: None for window in windows for roll in window or ()}
    if others := [other for other in typists if other != account]:
        found.notes.append(
            "não valem como do fórum os dados postados por "
            f"{listing(others[: findings.MOST_LISTED])}."
        )
    return bool(given) and len(confirmed) == len(entries)


def _offer(posts: Sequence[ForumPost]) -> str:
    """A member's first `Frase:`, or else his only post, whole: the narrator is left no choice."""
    said = [phrase for post in posts if (phrase := phrase_in(post.text))]
    return derivation.as_posted(said[0] if said else "" if posts[1:] else posts[0].text)


def _by_member(thread: Thread, places: range, managers: Sequence[str]) -> dict[str, list[int]]:
    """With a manager unknown, any member may be he."""
    found, keys = defaultdict(list), list(map(thread.account, managers))
    for place in places:
        author = thread.authors[place]
        if not thread.is_narrators(place) and (author in keys or not all(keys)):
            found[author].append(place)
    return found


def _in_a_copy(
    found: Findings, thread: Thread, span: tuple[Sighting, Sighting], managers: Sequence[str]
) -> None:
    """It proves no author, but it may show that other phrases were offered."""
    opening, last = span
    if thread.narrators:
        posted = _by_member(thread, range(opening.place, last.place), managers).values()
        text = "\n".join(thread.posts[place].text for places in posted for place in places)
    else:
        # Our own posts offer a line to copy, so only what stands above their titles counts.
        passages = (
            p for p, _ in thread.passages(found.match) if 1 < (p.entry or 0) <= last.line.entry
        )
        titled = (_OUR_TITLE.split(passage.text, 1) for passage in passages)
        text = "\n".join(above for above, *ours in titled if ours)
    offered = [
        derivation.as_posted(said)
        for row in text[:MAX_POST_LENGTH].split("\n")
        if (said := phrase_in(row))
    ]
    others = [_shown(said) for said in offered if said not in found.phrases]
    if others and (unsaid := [phrase for phrase in found.phrases if phrase not in offered]):
        found.doubt(
            f"o narrador registrou a frase {_shown(unsaid[0])}, e o texto mostra "
            f"{listing(others[:5])}. Qualquer letra muda todos os dados."
        )


def check_phrases(
    found: Findings, thread: Thread, lines: Sequence[Sighting], managers: Sequence[str]
) -> None:
    """`lines` are the opening, each phrase that stands, and the first entry that rolled."""
    opening, *registered, first_roll = lines
    found.claims[findings.PHRASES] = False
    if not thread.is_of_pages:
        _in_a_copy(found, thread, (opening, registered[-1]), managers)
        return
    doubts: list[str] = []
    authors: dict[str, int] = {}
    for phrase, line in list(zip(found.phrases, registered, strict=True))[:FAIR_PHRASES]:
        posted = _by_member(thread, range(opening.place, line.place), managers)
        offers = {
            member: _offer([thread.posts[place] for place in places])
            for member, places in posted.items()
            if member not in authors
        }
        if author := next((member for member, said in offers.items() if said == phrase), None):
            authors[author] = min(posted[author], key=lambda p: not phrase_in(thread.posts[p].text))
            continue
        others = [
            f"{member} postou " + _shown(said or thread.posts[posted[member][-1]].text)
            for member, said in list(offers.items())[:5]
            if said not in found.phrases
        ]
        doubts.append(
            f"a frase {_shown(phrase)} não é, letra por letra, a que um técnico "
            f"postou depois do selo{f' ({listing(others)})' if others else ''}. Qualquer letra "
            "muda todos os dados, e só a linha «Frase: ...» não deixa escolha ao narrador."
        )
    posted = _by_member(thread, range(opening.place, first_roll.place), managers)
    if len(found.phrases) < FAIR_PHRASES:
        doubts += (
            f"{member} postou uma frase, e ela ficou fora dos dados."
            for member, places in list(posted.items())[:5]
            if member not in authors and any(phrase_in(thread.posts[p].text) for p in places)
        )
    if (
        not all(managers)
        and len(_by_member(thread, range(opening.place, registered[-1].place), managers))
        > FAIR_PHRASES
    ):
        doubts.append(
            "a partida não diz quem são os técnicos, e o narrador pode ter escolhido de que "
            "membros tirar as frases."
        )
    if _is_resealed(thread.posts[opening.place], [thread.posts[p] for p in authors.values()]):
        doubts.append("a abertura foi editada depois das frases, e o selo pode ter sido trocado.")
    for doubt in doubts:
        found.doubt(doubt)
    if not doubts and len(authors) == len(found.phrases):
        found.claims[findings.PHRASES] = True
        names = listing(authors)
        found.checked.append(f"cada frase é a que o seu autor postou depois do selo: {names}.")
        if list(authors.values()) != sorted(authors.values()):
            found.notes.append("as frases não foram registradas na ordem em que foram postadas.")


def _is_resealed(opening: ForumPost, phrases: Sequence[ForumPost]) -> bool:
    edit = opening.edited_at
    return opening.edited and not all(
        edit and post.posted and edit < post.posted for post in phrases
    )
