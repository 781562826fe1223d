"""Checks one match's `narrador/1` lines against the secret that it revealed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ...reading.words import counted, listing
from ..proof import derivation
from ..proof.lines import Annulment, Claim, Phrase, Proof, Reveal, Roll, Seal
from . import against_posts, findings
from .findings import CheckedRoll, Findings, Reader, Seen
from .sightings import Sighting, Thread

C = TypeVar("C", Seal, Phrase, Roll, Annulment, Reveal)


def _gaps(present: Iterable[int], last: int) -> list[str]:
    gaps, expected = [], 1
    for number in [*sorted(n for n in set(present) if 1 <= n <= last), last + 1]:
        if number > expected:
            gaps.append(str(expected) if number == expected + 1 else f"{expected} a {number - 1}")
        expected = number + 1
    return gaps


class _Posted(NamedTuple):
    entry: int
    claim: Seal | Claim | None
    line: int
    sighting: Sighting


class Audit:
    def __init__(self, match: str, sightings: Sequence[Sighting]) -> None:
        self.found = Findings(match, 1)
        posted = [
            _Posted(seen.line.entry, seen.line.claim, seen.span.line, seen)
            for seen in sightings
            if isinstance(seen.line, Proof)
        ]
        # A quoted post repeats its proof; the first copy stands for all that are identical.
        unique = {(p.entry, type(p.claim), p.claim): p for p in reversed(posted)}
        self.proofs = sorted(unique.values(), key=lambda proof: (proof.entry, proof.sighting[:2]))
        self.undone = {claim.target for _, claim in self._all(Annulment)}
        self.problems, self.notes = self.found.problems, self.found.notes
        self.rolls: list[CheckedRoll] = []
        reveals = self._all(Reveal)
        self.found.revealed, self.found.awaits_its_secret = bool(reveals), not reveals
        self.is_whole = bool(reveals and self._all(Seal))
        if reveals:
            self._check(reveals)
        else:
            self.notes.append(findings.NO_SECRET)

    def _all(self, kind: type[C]) -> list[tuple[_Posted, C]]:
        return [(proof, proof.claim) for proof in self.proofs if isinstance(proof.claim, kind)]

    def check_posts(self, thread: Thread, reader: Reader) -> None:
        """These lines hold no sums, but a post must show their dice and their phrases."""
        found = self.found
        if self.problems or not found.revealed:
            return

        def seen() -> Iterator[Seen]:
            for passage, line in thread.passages(found.match):
                claim = line.claim if isinstance(line, Proof) else None
                if isinstance(claim, Roll | Phrase):
                    yield reader.old_post(
                        passage, claim.dice if isinstance(claim, Roll) else claim.text
                    )

        rolls, phrases = self._all(Roll), self._all(Phrase)
        against_posts.check_figures(
            found, thread, seen(), (proof.entry for proof, _ in (*rolls, *phrases))
        )
        if rolls:
            standing = {c.number: p for p, c in phrases if p.entry not in self.undone}
            proofs = [self._all(Seal)[0][0], *(standing[n] for n in sorted(standing)), rolls[0][0]]
            against_posts.check_phrases(
                found, thread, [proof.sighting for proof in proofs], ("", "")
            )

    def _check(self, reveals: list[tuple[_Posted, Reveal]]) -> None:
        self._check_copies()
        # A match that was reopened reveals again; the later count stands.
        reveal = reveals[-1][1]
        self._check_seal({claim.secret for _, claim in reveals})
        checkable = self._check_phrases(reveal) and self.found.seal_ok
        self.rolls = [self._check_roll(p, roll, reveal, checkable) for p, roll in self._all(Roll)]
        self._check_numbering(reveal)
        self.found.rolls = dict(enumerate(self.rolls))
        typed = sum(
            len(r["dice"]) for r in self.rolls if r["status"] == "typed" and not r["undone"]
        )
        typed = max(typed, reveal.dice_typed)
        self.found.claims |= {
            findings.SEALED: not typed,
            "as contas e o placar estão certos": False,
            findings.NO_PEEKING: False,
        }
        if typed:
            self.found.partial = True
            self.notes.append(
                f"{counted(typed, 'dado foi digitado', 'dados foram digitados')} pelo narrador, "
                "fora do lacre, e isso não há como conferir."
            )

    def _check_copies(self) -> None:
        readable = {proof.entry for proof in self.proofs if proof.claim is not None}
        first_lines: dict[int, int] = {}
        for proof in self.proofs:
            if proof.claim is None:
                report = self.notes if proof.entry in readable else self.problems
                report.append(f"a prova da linha {proof.line} está cortada ou alterada.")
            elif proof.entry in first_lines:
                self.problems.append(
                    f"o registro {proof.entry} aparece de dois jeitos, nas linhas "
                    f"{first_lines[proof.entry]} e {proof.line}. Se um deles é uma citação, veja "
                    "quem a escreveu."
                )
            else:
                first_lines[proof.entry] = proof.line

    def _check_seal(self, secrets: set[str]) -> None:
        seals = self._all(Seal)
        posted = {claim.seal for _, claim in seals}
        if not seals:
            self.problems.append("falta o selo, que fica no post de abertura.")
        elif posted != set(map(derivation.seal_of, secrets)) or len(posted) > 1:
            self.problems.append("o segredo revelado não bate com o selo da abertura.")
        else:
            self.found.seal_ok = True
            if any(proof.sighting[:2] < seals[0][0].sighting[:2] for proof, _ in self._all(Phrase)):
                self.notes.append(
                    "no texto, há frase antes do selo. Veja no tópico se o selo veio primeiro."
                )

    def _check_phrases(self, reveal: Reveal) -> bool:
        standing = {c.number: c.text for p, c in self._all(Phrase) if p.entry not in self.undone}
        self.found.phrases = [standing[n] for n in sorted(standing) if n <= reveal.phrases]
        if reveal.phrases == 0:
            self.problems.append(findings.NO_PHRASE)
        elif reveal.phrases == 1:
            self.notes.append(findings.ONE_PHRASE)
        if len(standing) > len(self.found.phrases):
            self.problems.append("há frase postada que não entrou no cálculo dos dados.")
        if missing := _gaps(standing, reveal.phrases):
            self.problems.append(f"falta no texto a frase {listing(missing)}.")
        return not missing

    def _check_roll(
        self, proof: _Posted, roll: Roll, reveal: Reveal, checkable: bool
    ) -> CheckedRoll:
        status = "typed" if roll.first is None else "ok" if checkable else "unchecked"
        for number, (sides, face) in enumerate(
            roll.dice if status == "ok" else (), roll.first or 0
        ):
            true_face = derivation.die(reveal.secret, self.found.phrases, number, sides)
            if face != true_face:
                status = "changed"
                self.problems.append(
                    f"o dado {number} foi alterado: o post mostra {face}, e o lacre dá "
                    f"{true_face} (registro {proof.entry}, {roll.label}, linha {proof.line})."
                )
        last = (roll.first or 0) + len(roll.dice) - 1
        return {
            "entry": proof.entry,
            "label": roll.label,
            "first": roll.first,
            "numbers": "" if roll.first is None else f"dados {roll.first} a {last}",
            "dice": [die.face for die in roll.dice],
            "status": status,
            "undone": proof.entry in self.undone,
        }

    def _check_numbering(self, reveal: Reveal) -> None:
        owners: dict[int, int] = {}
        reused: set[int] = set()
        for roll in self.rolls:
            if roll["first"] is not None and not roll["undone"]:
                for number in range(roll["first"], roll["first"] + len(roll["dice"])):
                    if owners.setdefault(number, roll["entry"]) != roll["entry"]:
                        reused.add(owners[number])
        if missing := _gaps(owners, reveal.dice_used):
            self.problems.append(f"faltam no texto dados destes números: {listing(missing)}.")
        if max(owners, default=0) > reveal.dice_used:
            self.problems.append(
                f"a revelação conta {counted(reveal.dice_used, 'dado')}, mas os posts vão até o "
                f"{max(owners)}, sem anulação."
            )
        if reused:
            self.notes.append(
                f"os dados do registro {listing(sorted(reused))} foram usados de novo mais tarde. "
                "Deve faltar no texto o post de uma anulação."
            )
