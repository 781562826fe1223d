"""Plays one match's `narrador/2` lines again, and words what they show and what they cannot."""

import re
from collections.abc import Iterator, Sequence

from ...reading.words import counted, half_name
from ...rules import orders as o
from ...rules.state import Action, Game
from .. import bodies
from ..entries import (
    Amendment,
    Entry,
    FreeRoll,
    NewManagers,
    Phrase,
    Restoration,
    State,
    Teller,
    Undo,
)
from ..journal import Journal
from ..match import Match
from ..proof import chain, derivation
from ..sealing import FAIR_PHRASES
from . import against_orders, against_posts, findings
from .against_orders import Moment
from .against_posts import Typed
from .findings import Findings, Reader
from .rerun import Budget, FalseLineError, Replayed, Rerun
from .sightings import Chain, Thread

_READINGS, _SPARE_READINGS = 5, 100
_DIGITS = re.compile("[0-9]+")
_FAIR_DICE = "os dados foram mesmo sorteados"
_BY_HAND = (Undo, Amendment, FreeRoll, Restoration, o.FoulOrder)
_WHISTLES = (o.HalftimeOrder, o.ExtraTimeOrder, o.ShootoutOrder, o.EndOrder)


def _mistimed(game: Game, order: o.Order) -> str:
    """How a whistle misses the end of its half, if it does."""
    if game.in_shootout or game.finished:
        return ""
    length = game.length_of(game.half)
    moment = f"na jogada {game.play} de {length} do {half_name(game, game.half)}"
    if game.play < length or not (game.is_last_half or isinstance(order, o.HalftimeOrder)):
        return f"antes do tempo, {moment}"
    if game.owed in (Action.SHOT, Action.PENALTY):
        return f"com uma finalização por fazer, {moment}"
    return f"com {counted(game.play - length, 'jogada')} de acréscimo" * (game.play > length)


def _interventions(played: Replayed, before: State) -> Iterator[tuple[str, str]]:
    done, what = played.entry, played.deed.what
    deed, (kind, summary, _) = done.deed, done.account
    if isinstance(deed, _BY_HAND) or (isinstance(deed, NewManagers) and any(before.managers)):
        yield kind, summary
    elif isinstance(deed, o.AdjustOrder):
        old, new = ((game.home.score, game.away.score) for game in (before.game, done.state.game))
        yield kind, what + "; o placar era {} x {}".format(*old) * (old != new)
    elif isinstance(deed, o.EndOrder) and deed.walkover:
        yield "walkover", summary
    elif isinstance(deed, _WHISTLES) and (how := _mistimed(before.game, deed)):
        yield "whistle", f"{summary}; apito {how}"
    if waived := done.facts.waived:
        yield "override", f"forçado: {' '.join(waived)}"
    if " contra " in what and any(sign in what for sign in (" +", " -")):
        yield "bonus", f"bônus em {what}"


def _unsealed_note(count: int) -> str:
    dice = counted(count, "dado não veio", "dados não vieram")
    return f"{dice} de um lacre, e a linha de prova não garante de onde saíram."


class ChainAudit:
    def __init__(self, seen: Chain, thread: Thread) -> None:
        self.seen, self.thread, self.found = seen, thread, Findings(seen.match, 2)
        # The faults of the lines themselves, with which no match can be rebuilt.
        self.faults: list[str] = []
        # What a member may have added, or a post that belies its line.
        self.to_confirm: list[str] = []
        # These two go by entry, and hold only those that stand.
        self._typed: dict[int, Typed] = {}
        self._unsealed: dict[int, int] = {}
        self._moments: dict[int, Moment] = {}
        self._after_the_whistle: list[int] = []
        self._stored = 0
        self._is_sealed = self._lost_its_secret = False

    def run(self, budget: Budget, teller: Teller, reader: Reader | None) -> Match | None:
        """Plays the lines before the chain's first fault. There is no match if one is false."""
        found, (links, self.faults) = self.found, self.seen.sound_part()
        match = None
        try:
            match = self._play(Rerun(links, budget, teller)) if links else None
        except FalseLineError as fault:
            self._stop(fault)
        found.problems += self.faults
        if match and not self.faults:
            with match.transaction(rehearsal=True) as journal:
                self._sum_up_lines(journal.state.game)
                self._sum_up_posts(journal, reader)
                self._sum_up_members(journal.entries())
            self.to_confirm += found.problems
        self._sum_up_edits()
        return None if self.faults else match

    def _sum_up_edits(self) -> None:
        for link, sighting in self.seen.sightings.items():
            post = self.thread.posts[sighting.place]
            if post.edited or post.other_text is not None:
                self.found.by_hand(link.entry, "edit", "o post foi editado depois de publicado")
            if post.other_text and _DIGITS.findall(post.other_text) != _DIGITS.findall(post.text):
                self.found.doubt(
                    f"o post do registro {link.entry} tem números diferentes em duas páginas "
                    "salvas, e só conferi uma delas."
                )

    def _stop(self, fault: FalseLineError) -> None:
        if (rules := fault.link.rules) == chain.RULES_VERSION:
            self.faults.insert(0, str(fault))
            return
        self.found.doubt(
            f"{fault} Mas ele foi jogado com as regras r{rules}, e este programa tem as "
            f"r{chain.RULES_VERSION}. Dali em diante, só a ordem das linhas foi conferida; para o "
            "resto, use a mesma versão do narrador."
        )

    def _play(self, rerun: Rerun) -> Match:
        found, state = self.found, rerun.match.state
        found.entries, self._is_sealed = 1, rerun.seal is not None
        found.revealed = found.seal_ok = rerun.secret is not None
        self._moments[1] = Moment(self.seen.first(1).place, state.game.ball, state.managers)
        has_ended = False
        for played in rerun:
            entry, deed, seal = played.link.entry, played.deed, played.entry.state.seal
            found.entries, found.phrases = entry, list(seal.phrases) if seal else found.phrases
            place = self.seen.first(entry).place
            self._moments[entry] = Moment(place, state.game.ball, state.managers)
            for kind, text in _interventions(played, state):
                found.by_hand(entry, kind, text)
            if has_ended:
                self._after_the_whistle.append(entry)
            self._lost_its_secret |= deed.verb == bodies.RESTORED and not found.revealed
            self._take_dice(played, rerun.secret)
            state = played.entry.state
            has_ended |= state.game.finished
        # A manager who never came leaves no phrase, and a walkover rolls no die.
        if found.revealed and found.rolls and not found.phrases:
            self.faults.insert(0, findings.NO_PHRASE)
        self._stored = rerun.stored
        return rerun.match

    def _take_dice(self, played: Replayed, secret: str | None) -> None:
        entry, deed, rolls = played.link.entry, played.deed, self.found.rolls
        if isinstance(undo := played.entry.deed, Undo) and undo.target in rolls:
            rolls[undo.target]["undone"] = True
            self._typed.pop(undo.target, None)
            self._unsealed.pop(undo.target, None)
        if not deed.dice:
            return
        if faces := [die.face for die in deed.dice if die.origin in ("typed", "pasted")]:
            place, is_amendment = self.seen.first(entry).place, deed.amends is not None
            self._typed[entry] = Typed(entry, place, faces, deed.unused, is_amendment)
        dice = zip(deed.dice, played.sides, strict=True)
        sealed = [(die.number, die.face, sides) for die, sides in dice if die.number is not None]
        status = "typed" if not sealed else "ok" if secret else "unchecked"
        for number, face, sides in sealed:
            true = derivation.die(secret, self.found.phrases, number, sides) if secret else face
            if face != true:
                status = "changed"
                self.faults.append(
                    f"o dado {number} foi alterado: o registro {entry} mostra {face}, e o lacre "
                    f"dá {true}."
                )
        self._unsealed[entry] = len(deed.dice) - len(sealed)
        rolls[entry] = {
            "entry": entry,
            "label": deed.what,
            "first": sealed[0][0] if sealed else None,
            "numbers": f"dados {sealed[0][0]} a {sealed[-1][0]}" if sealed else "",
            "dice": [face for _, face, _ in sealed] or [die.face for die in deed.dice],
            "status": status,
            "undone": False,
        }

    def _sum_up_lines(self, game: Game) -> None:
        found = self.found
        found.result = f"{game.home.name} {game.home.score} x {game.away.score} {game.away.name}"
        found.checked += [
            f"{counted(found.entries, 'registro')} em ordem, sem falta nem alteração.",
            "cada ordem, refeita pelas regras, dá os totais e o placar da sua linha.",
        ]
        if found.revealed:
            found.checked.append("o segredo bate com o selo, e cada dado lacrado sai dele.")
        elif self._is_sealed and self._lost_its_secret:
            found.doubt("a partida foi restaurada, e sem o segredo não se conferem os dados.")
        elif self._is_sealed:
            found.awaits_its_secret = True
            found.notes.append(findings.NO_SECRET)
        if not (game.finished or found.awaits_its_secret):
            found.claims["a partida parou aí"] = False
            found.doubt(
                f"o tópico para no registro {found.entries}, antes do apito final. Se há posts "
                "depois dele, a linha de prova falta ou está cortada."
            )
        if len(found.phrases) == 1:
            found.notes.append(findings.ONE_PHRASE)
        elif len(found.phrases) > FAIR_PHRASES:
            found.doubt(
                f"houve {len(found.phrases)} frases. Com uma além das dos técnicos, o narrador "
                "pode ter escolhido os dados."
            )
        if outside := sum(self._unsealed.values()):
            found.doubt(_unsealed_note(outside))
        if found.revealed and found.rolls:
            found.claims |= {findings.SEALED: not outside, findings.NO_PEEKING: False}
        elif found.rolls:
            found.claims[_FAIR_DICE] = False

    def _sum_up_posts(self, journal: Journal, reader: Reader | None) -> None:
        """With no `reader`, the lines come from a match file, and so from its narrator."""
        thread, found = self.thread, self.found
        if reader is None:
            return

        # Keeps the time in proportion, however often the thread repeats its posts.
        allowance = _READINGS * (self._stored + _SPARE_READINGS)

        def entry(number: int) -> Entry | None:
            nonlocal allowance
            if allowance < 0 or not 0 < number <= found.entries:
                return None
            told = journal.history.get(number)
            allowance -= 1 + len(told.versions)
            return told

        passages = (passage for passage, _ in thread.passages(found.match))
        against_posts.check_figures(
            found, thread, reader.posts(passages, entry), range(1, found.entries + 1)
        )
        if allowance < 0:
            found.claims[findings.FIGURES] = False
            found.doubt("o tópico repete demais os posts do narrador, e não li todos.")
        if self._after_the_whistle and not thread.is_of_pages:
            self.to_confirm.append(
                "há linha de prova depois do apito final "
                f"({findings.entries(self._after_the_whistle)}), e texto copiado não prova que "
                "foi o narrador quem a postou."
            )
            found.doubt(self.to_confirm[-1])

    def _sum_up_members(self, standing: Sequence[Entry]) -> None:
        thread, found = self.thread, self.found
        seats = [self._moments[entry.number].managers for entry in standing]
        if thread.is_of_pages:
            seats.append(against_orders.check(found, thread, standing, self._moments))
        if found.revealed and found.rolls:
            phrases = [entry for entry in standing if isinstance(entry.deed, Phrase)]
            # Those who were in charge then, or else the first to be known.
            later = seats[standing.index(phrases[0]) :]
            managers = [next(filter(None, names), "") for names in zip(*later, strict=True)]
            numbers = [1, *(entry.number for entry in phrases), min(found.rolls)]
            against_posts.check_phrases(found, thread, [*map(self.seen.first, numbers)], managers)
        if typed := list(self._typed.values()):
            self._sum_up_typed(typed, {name for pair in seats for name in pair if name})

    def _sum_up_typed(self, typed: Sequence[Typed], managers: set[str]) -> None:
        thread, found = self.thread, self.found
        if not thread.is_of_pages:
            found.notes.append(
                "com o endereço do tópico ou as páginas salvas, eu os comparo com os do fórum."
            )
        elif against_posts.check_dice(found, thread, typed, self.seen.first(1).place, managers):
            outside, rolled = sum(self._unsealed.values()), sum(len(dice.faces) for dice in typed)
            if not self._is_sealed:
                self._credit_the_forum(outside, rolled)

    def _credit_the_forum(self, outside: int, rolled: int) -> None:
        """`rolled` of the match's `outside` dice are the roller's, and the rest the program's."""
        found = self.found
        del found.claims[_FAIR_DICE]
        found.notes.remove(_unsealed_note(outside))
        found.notes.append("sem dados lacrados, a conferência é sempre parcial.")
        if own := outside - rolled:
            found.claims[f"{rolled} dos {outside} dados são os que o fórum rolou"] = True
            rest = (
                f"os outros {own}, do programa, foram" if own > 1 else "o outro, do programa, foi"
            )
            found.claims[f"{rest} mesmo {'sorteados' if own > 1 else 'sorteado'}"] = False
        else:
            found.claims["os dados são os que o fórum rolou"] = True
