"""Where the narrator had a hand in a match, for `verify` to list."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrador.match.proof.findings import Intervention
from narrador.match.proof.sightings import Sightings
from narrador.match.rerun import Replayed
from narrador.reading.thread.posts import ForumPost

_BY_HAND = ("undo", "amend", "adjust", "roll", "restore")


def in_entry(played: Replayed) -> Iterator[Intervention]:
    entry, told = played.link.entry, played.entry.document
    if told["kind"] in _BY_HAND:
        text = played.deed.what if told["kind"] == "adjust" else told["summary"]
        yield {"entry": entry, "kind": told["kind"], "text": text}
    if played.deed.override:
        whole: dict[str, Any] = dict(told)
        waived = whole.get("entries", [whole])[0]["overridden"]
        yield {"entry": entry, "kind": "override", "text": f"forçado: {' '.join(waived)}"}
    if " contra " in played.deed.what and any(sign in played.deed.what for sign in (" +", " -")):
        yield {"entry": entry, "kind": "bonus", "text": f"bônus em {played.deed.what}"}


def edits(seen: Sightings, posts: Sequence[ForumPost]) -> Iterator[Intervention]:
    for link, place in seen.places.items():
        if posts[place].edited:
            text = "o post foi editado depois de publicado"
            yield {"entry": link.entry, "kind": "edit", "text": text}
