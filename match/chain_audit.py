"""Checks one match's `narrador/2` lines, and says what that showed and what it could not."""

from collections.abc import Iterator, Sequence
from typing import Any

from narrador.match import forum_check
from narrador.match.proof import bodies, chain, derivation, findings
from narrador.match.proof.sightings import Sightings
from narrador.match.rerun import Budget, FalseLineError, Replayed, Rerun
from narrador.match.sealing import FAIR_PHRASES
from narrador.reading.thread.posts import ForumPost
from narrador.rules.state import Game
from narrador.templates.documents.verification import CheckedMatch, CheckedRoll, Intervention
from narrador.templates.words import counted, listing

_BY_HAND = ("undo", "amend", "adjust", "roll", "restore")
_MOST_LISTED = 30


def _entries(numbers: Sequence[int]) -> str:
    more = [f"mais {len(numbers) - _MOST_LISTED}"] if numbers[_MOST_LISTED:] else []
    return f"registro{'s' if numbers[1:] else ''} {listing([*numbers[:_MOST_LISTED], *more])}"


def _interventions(played: Replayed) -> Iterator[Intervention]:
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


class ChainAudit:
    """`rerun` holds the match that the lines make. It is None unless every one held."""

    def __init__(self, seen: Sightings, posts: Sequence[ForumPost], budget: Budget) -> None:
        self.match, self.seen, self.posts = seen.match, seen, posts
        links, self.problems = seen.sound_part()
        self.notes: list[str] = []
        self.checked: list[str] = []
        self.rolls: dict[int, CheckedRoll] = {}
        self.typed: dict[int, forum_check.Typed] = {}
        # How many of an entry's dice were not sealed.
        self.outside: dict[int, int] = {}
        self.interventions: list[Intervention] = []
        self.phrases: list[str] = []
        self.count, self.score = 0, ""
        self.partial = self.sealed = self.revealed = self.is_restored = False
        self.rerun: Rerun | None = None
        try:
            rerun = self._replay(links, budget) if links else None
        except FalseLineError as fault:
            self._stop_at(fault)
        else:
            self.rerun = None if self.problems else rerun
        if self.rerun:
            self._sum_up_chain(self.rerun.match.game)
            self._sum_up_seal()
            self._sum_up_typed()
        self._sum_up_authors()
        self.is_decided = not (self.rerun and self._awaits_secret)

    def release(self) -> None:
        """Frees the match, so that a thread of many holds one at a time."""
        self.rerun = None

    @property
    def _awaits_secret(self) -> bool:
        return self.sealed and not (self.revealed or self.is_restored)

    def _doubt(self, note: str) -> None:
        self.partial = True
        self.notes.append(note)

    def _stop_at(self, fault: FalseLineError) -> None:
        if fault.link.rules == chain.RULES_VERSION:
            self.problems.insert(0, str(fault))
            return
        self._doubt(
            f"{fault} Mas ele foi jogado com as regras r{fault.link.rules}, e este programa tem as "
            f"r{chain.RULES_VERSION}. Dali em diante, só a ordem das linhas foi conferida; para o "
            "resto, use a mesma versão do narrador."
        )

    def _replay(self, links: Sequence[chain.Link], budget: Budget) -> Rerun:
        rerun = Rerun(links, budget)
        self.count, self.sealed, self.revealed = 1, rerun.seal is not None, bool(rerun.secret)
        for played in rerun:
            self._take(played, rerun.secret)
        # A manager who never came leaves no phrase, and a walkover rolls no die.
        if self.revealed and self.rolls and not self.phrases:
            self.problems.insert(0, findings.NO_PHRASE)
        return rerun

    def _take(self, played: Replayed, secret: str | None) -> None:
        entry, deed, seal = played.link.entry, played.deed, played.entry.state.seal
        self.count = entry
        self.phrases = list(seal.phrases) if seal else self.phrases
        self.is_restored |= deed.verb == bodies.RESTORED
        self.interventions += _interventions(played)
        if deed.verb == "anula" and (target := int(deed.what.split()[1])) in self.rolls:
            self.rolls[target]["undone"] = True
            self.typed.pop(target, None)
        if faces := [die.face for die in deed.dice if die.origin in ("typed", "pasted")]:
            place, is_amendment = self.seen.places[played.link], deed.amends is not None
            self.typed[entry] = forum_check.Typed(entry, place, faces, deed.unused, is_amendment)
        if deed.dice:
            self.rolls[entry] = self._roll(played, secret)

    def _roll(self, played: Replayed, secret: str | None) -> CheckedRoll:
        dice = zip(played.deed.dice, played.sides, strict=True)
        sealed = [(die.number, die.face, sides) for die, sides in dice if die.number is not None]
        status = "typed" if not sealed else "ok" if secret else "unchecked"
        for number, face, sides in sealed:
            true_face = derivation.die(secret, self.phrases, number, sides) if secret else face
            if face != true_face:
                status = "changed"
                self.problems.append(
                    f"o dado {number} foi alterado: o registro {played.link.entry} mostra {face}, "
                    f"e o lacre dá {true_face}."
                )
        if len(sealed) < len(played.deed.dice):
            self.outside[played.link.entry] = len(played.deed.dice) - len(sealed)
        return {
            "entry": played.link.entry,
            "label": played.deed.what,
            "first": sealed[0][0] if sealed else None,
            "numbers": f"dados {sealed[0][0]} a {sealed[-1][0]}" if sealed else "",
            "dice": [face for _, face, _ in sealed] or [die.face for die in played.deed.dice],
            "status": status,
            "undone": False,
        }

    def _sum_up_chain(self, game: Game) -> None:
        self.score = f"{game.home.name} {game.home.score} x {game.away.score} {game.away.name}"
        self.checked += [
            f"{counted(self.count, 'registro', 'registros')} em ordem, sem falta nem alteração.",
            "cada ordem, refeita pelas regras, dá os totais e o placar da sua linha.",
        ]
        if not game.finished and not self._awaits_secret:
            self._doubt(
                f"o tópico para no registro {self.count}, antes do apito final. Se há posts "
                "depois dele, a linha de prova falta ou está cortada."
            )

    def _sum_up_seal(self) -> None:
        if not self.sealed:
            return
        if self.revealed:
            self.checked.append("o segredo bate com o selo, e cada dado lacrado sai dele.")
        elif self.is_restored:
            self._doubt("a partida foi restaurada, e sem o segredo não se conferem os dados.")
        else:
            self.notes.append(findings.NO_SECRET)
        if len(self.phrases) == 1:
            self.notes.append(findings.ONE_PHRASE)
        elif len(self.phrases) > FAIR_PHRASES:
            self._doubt(
                f"houve {len(self.phrases)} frases. Com uma além das dos técnicos, o narrador "
                "pode ter escolhido os dados."
            )

    def _sum_up_typed(self) -> None:
        outside = sum(n for entry, n in self.outside.items() if not self.rolls[entry]["undone"])
        if outside:
            self._doubt(
                f"{counted(outside, 'dado não veio', 'dados não vieram')} de um lacre, e a linha "
                "de prova não garante de onde saíram."
            )
        if not self.typed:
            return
        if not self.seen.narrators:
            self.notes.append("com as páginas salvas (Ctrl+S), eu os comparo com os do fórum.")
            return
        opening = min(self.seen.places.values())
        found = forum_check.compare(list(self.typed.values()), self.posts, opening)
        self.problems += found.problems
        if found.confirmed:
            self.checked.append(f"os dados são os dos posts do fórum: {_entries(found.confirmed)}.")
        if found.absent:
            self.notes.append(f"não achei post de dados do fórum: {_entries(found.absent)}.")
        if found.doubtful:
            self.notes.append(
                "o fórum rolou dados a mais, a menos ou em outra ordem; veja no tópico: "
                f"{_entries(found.doubtful)}."
            )

    def _sum_up_authors(self) -> None:
        first, *later = [*self.seen.narrators.values()] or [""]
        if later:
            self._doubt(
                f"{first} abriu a partida, e {listing(later)} a restaurou. Veja no tópico se essa "
                "troca de narrador foi combinada."
            )
        elif first and self.rerun:
            self.checked.append(f"todas as linhas de prova foram postadas por {first}.")
        if self.seen.strangers:
            self.notes.append(
                "não valem as linhas de prova postadas por quem não é o narrador: "
                f"{listing([*self.seen.strangers][:_MOST_LISTED])}."
            )
        for link, place in self.seen.places.items():
            if self.posts[place].edited:
                text = "o post foi editado depois de publicado"
                self.interventions.append({"entry": link.entry, "kind": "edit", "text": text})

    def document(self) -> CheckedMatch:
        return {
            "id": self.match,
            "version": 2,
            "revealed": self.revealed,
            "seal_ok": self.revealed,
            "phrases": self.phrases,
            "rolls": list(self.rolls.values()),
            "entries": self.count,
            "result": self.score,
            "checked": self.checked,
            "interventions": sorted(self.interventions, key=lambda found: found["entry"]),
        }
