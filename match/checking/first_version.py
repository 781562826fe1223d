"""Checks one match's proof lines against the secret that it revealed."""

from collections.abc import Iterable
from typing import TypeVar

from ...reading.words import counted, listing
from ..proof import derivation
from ..proof.lines import Annulment, Phrase, Proof, Reveal, Roll, Seal
from . import findings
from .findings import CheckedMatch, CheckedRoll

C = TypeVar("C", Seal, Phrase, Roll, Annulment, Reveal)


def _gaps(present: Iterable[int], last: int) -> list[str]:
    gaps, expected = [], 1
    for number in [*sorted(n for n in set(present) if 1 <= n <= last), last + 1]:
        if number > expected:
            gaps.append(str(expected) if number == expected + 1 else f"{expected} a {number - 1}")
        expected = number + 1
    return gaps


class Audit:
    def __init__(self, match: str, proofs: list[Proof]) -> None:
        self.match = match
        # A quoted post repeats its proof; the first copy stands for all that are identical.
        unique = {(p.entry, type(p.claim), p.claim): p for p in reversed(proofs)}
        self.proofs = sorted(unique.values(), key=lambda proof: (proof.entry, proof.line))
        self.undone = {claim.target for _, claim in self._all(Annulment)}
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.phrases: list[str] = []
        self.rolls: list[CheckedRoll] = []
        self.seal_ok = self.partial = False
        reveals = self._all(Reveal)
        self.revealed = self.is_decided = bool(reveals)
        self.is_whole = bool(reveals and self._all(Seal))
        if reveals:
            self._check(reveals)
        else:
            self.notes.append(findings.NO_SECRET)

    def _all(self, kind: type[C]) -> list[tuple[Proof, C]]:
        return [(proof, proof.claim) for proof in self.proofs if isinstance(proof.claim, kind)]

    def _check(self, reveals: list[tuple[Proof, Reveal]]) -> None:
        self._check_copies()
        # A match that was reopened reveals again; the later count stands.
        reveal = reveals[-1][1]
        self._check_seal({claim.secret for _, claim in reveals})
        checkable = self._check_phrases(reveal) and self.seal_ok
        self.rolls = [self._check_roll(p, roll, reveal, checkable) for p, roll in self._all(Roll)]
        self._check_numbering(reveal)
        typed = sum(
            len(r["dice"]) for r in self.rolls if r["status"] == "typed" and not r["undone"]
        )
        if typed := max(typed, reveal.dice_typed):
            self.partial = True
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
            self.seal_ok = True
            if any(proof.line < seals[0][0].line for proof, _ in self._all(Phrase)):
                self.notes.append(
                    "no texto, há frase antes do selo. Veja no tópico se o selo veio primeiro."
                )

    def _check_phrases(self, reveal: Reveal) -> bool:
        standing = {c.number: c.text for p, c in self._all(Phrase) if p.entry not in self.undone}
        self.phrases = [standing[n] for n in sorted(standing) if n <= reveal.phrases]
        if reveal.phrases == 0:
            self.problems.append(findings.NO_PHRASE)
        elif reveal.phrases == 1:
            self.notes.append(findings.ONE_PHRASE)
        if len(standing) > len(self.phrases):
            self.problems.append("há frase postada que não entrou no cálculo dos dados.")
        if missing := _gaps(standing, reveal.phrases):
            self.problems.append(f"falta no texto a frase {listing(missing)}.")
        return not missing

    def _check_roll(self, proof: Proof, roll: Roll, reveal: Reveal, checkable: bool) -> CheckedRoll:
        status = "typed" if roll.first is None else "ok" if checkable else "unchecked"
        for number, (sides, face) in enumerate(
            roll.dice if status == "ok" else (), roll.first or 0
        ):
            true_face = derivation.die(reveal.secret, self.phrases, number, sides)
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

    def document(self) -> CheckedMatch:
        return {
            "id": self.match,
            "version": 1,
            "revealed": self.revealed,
            "seal_ok": self.seal_ok,
            "phrases": self.phrases,
            "rolls": self.rolls,
            "entries": 0,
            "result": "",
            "checked": [],
            "interventions": [],
        }
