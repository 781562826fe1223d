"""Words what one match's `narrador/2` lines showed, and what they could not."""

from collections.abc import Sequence

from ...reading.thread.posts import ForumPost
from ...reading.words import abridged, counted, listing
from ...rules.state import Game
from ..proof import chain
from ..sealing import FAIR_PHRASES
from . import findings, forum_check
from .facts import Facts, Secret, edits
from .findings import CheckedMatch

_MOST_LISTED = 30


def _entries(numbers: Sequence[int]) -> str:
    return f"registro{'s' if numbers[1:] else ''} {abridged(numbers, _MOST_LISTED)}"


def _result(game: Game) -> str:
    return f"{game.home.name} {game.home.score} x {game.away.score} {game.away.name}"


def _problems(facts: Facts) -> list[str]:
    first = []
    if facts.stop:
        first = [facts.stop.cause] if facts.stop.rules == chain.RULES_VERSION else []
    # A manager who never came leaves no phrase, and a walkover rolls no die.
    elif facts.secret is Secret.REVEALED and facts.rolls and not facts.phrases:
        first = [findings.NO_PHRASE]
    dice = (
        f"o dado {number} foi alterado: o registro {entry} mostra {face}, e o lacre dá {true_face}."
        for entry, number, face, true_face in facts.wrong_dice
    )
    return [*first, *facts.chain_faults, *dice]


class ChainAudit:
    def __init__(self, facts: Facts, posts: Sequence[ForumPost]) -> None:
        self.facts, self.posts, self.match = facts, posts, facts.seen.match
        self.problems = _problems(facts)
        self.notes: list[str] = []
        self.checked: list[str] = []
        self.partial = False
        # Only a match whose every line held is summed up.
        self.game = None if self.problems else facts.game
        self.is_decided = not (self.game and facts.secret is Secret.AWAITED)
        self._sum_up_other_rules()
        if self.game:
            self._sum_up_chain(self.game)
            self._sum_up_seal()
            self._sum_up_typed()
        self._sum_up_authors()

    def _doubt(self, note: str) -> None:
        self.partial = True
        self.notes.append(note)

    def _sum_up_other_rules(self) -> None:
        if (stop := self.facts.stop) and stop.rules != chain.RULES_VERSION:
            self._doubt(
                f"{stop.cause} Mas ele foi jogado com as regras r{stop.rules}, e este programa tem "
                f"as r{chain.RULES_VERSION}. Dali em diante, só a ordem das linhas foi conferida; "
                "para o resto, use a mesma versão do narrador."
            )

    def _sum_up_chain(self, game: Game) -> None:
        entries = self.facts.entries
        self.checked += [
            f"{counted(entries, 'registro', 'registros')} em ordem, sem falta nem alteração.",
            "cada ordem, refeita pelas regras, dá os totais e o placar da sua linha.",
        ]
        if not game.finished and self.facts.secret is not Secret.AWAITED:
            self._doubt(
                f"o tópico para no registro {entries}, antes do apito final. Se há posts "
                "depois dele, a linha de prova falta ou está cortada."
            )

    def _sum_up_seal(self) -> None:
        secret, phrases = self.facts.secret, len(self.facts.phrases)
        if secret is Secret.UNSEALED:
            return
        if secret is Secret.REVEALED:
            self.checked.append("o segredo bate com o selo, e cada dado lacrado sai dele.")
        elif secret is Secret.LOST:
            self._doubt("a partida foi restaurada, e sem o segredo não se conferem os dados.")
        else:
            self.notes.append(findings.NO_SECRET)
        if phrases == 1:
            self.notes.append(findings.ONE_PHRASE)
        elif phrases > FAIR_PHRASES:
            self._doubt(
                f"houve {phrases} frases. Com uma além das dos técnicos, o narrador "
                "pode ter escolhido os dados."
            )

    def _sum_up_typed(self) -> None:
        seen, typed = self.facts.seen, list(self.facts.typed.values())
        if outside := sum(self.facts.unsealed_dice.values()):
            self._doubt(
                f"{counted(outside, 'dado não veio', 'dados não vieram')} de um lacre, e a linha "
                "de prova não garante de onde saíram."
            )
        if not typed:
            return
        if not seen.narrators:
            self.notes.append("com as páginas salvas (Ctrl+S), eu os comparo com os do fórum.")
            return
        found = forum_check.compare(typed, self.posts, opening=min(seen.places.values()))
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
        seen = self.facts.seen
        first, *later = [*seen.narrators.values()] or [""]
        if later:
            self._doubt(
                f"{first} abriu a partida, e {listing(later)} a restaurou. Veja no tópico se essa "
                "troca de narrador foi combinada."
            )
        elif first and self.game:
            self.checked.append(f"todas as linhas de prova foram postadas por {first}.")
        if seen.strangers:
            self.notes.append(
                "não valem as linhas de prova postadas por quem não é o narrador: "
                f"{listing([*seen.strangers][:_MOST_LISTED])}."
            )

    def document(self) -> CheckedMatch:
        facts, game = self.facts, self.game
        by_hand = [*facts.interventions, *edits(facts.seen, self.posts)]
        return {
            "id": self.match,
            "version": 2,
            "revealed": facts.secret is Secret.REVEALED,
            "seal_ok": facts.secret is Secret.REVEALED,
            "phrases": facts.phrases,
            "rolls": list(facts.rolls.values()),
            "entries": facts.entries,
            "result": _result(game) if game else "",
            "checked": self.checked,
            "interventions": sorted(by_hand, key=lambda found: found["entry"]),
        }
