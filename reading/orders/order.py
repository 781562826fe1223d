"""One side's order, as its manager's posts leave it: a later one corrects an earlier."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ...rules import special
from ...rules.choices import SHOTS, choices
from ...rules.field import Side
from ...rules.orders import Intent, MoveOrder, SpecialMove, SpendOrder, SubOrder
from ...rules.state import Action, Game
from ..errors import quoted
from ..people import Nickname, WhoIsWho
from ..text import fold
from ..thread.posts import ForumPost
from ..values import VALUES
from ..words import ACTIONS, INTENTS, SPECIAL_MOVES, counted, label, listing, sentence, to_sector
from . import meaning as m
from . import short_form
from .doubts import Doubt, Part, Questions
from .meaning import Mark, Meaning, Preliminary
from .names import Cast, Likeness, Token, tokenize
from .short_form import PLAY_LABELS, Line

if TYPE_CHECKING:
    from .tagger import Model, Tagged

_MOST_READINGS_OFFERED = 4
# Where he has given no order, words that are this unlikely to be chatter are shown as one.
_MAY_BE_AN_ORDER = 0.7
_LONGEST_QUOTE, _LONGEST_LOOK = 90, 2000
_CAUTIONS = {
    "if": "põe uma condição na ordem",
    "either": "deixa uma escolha em aberto",
    "vague": "põe no lance alguém que não diz quem é",
}


class Words(NamedTuple):
    """`place` orders the turn's words and rolls among themselves."""

    place: int
    post: ForumPost
    side: Side
    author: str
    text: str
    # The lines of earlier posts, which a copy may show again as a quote with no mark.
    quotable: frozenset[str] = frozenset()


class Source(NamedTuple):
    words: Words
    marks: list[Mark]
    is_short: bool

    def said(self, marks: Sequence[Mark]) -> str:
        """From the first of these marks to the last."""
        return self.words.text[min(k.start for k in marks) : max(k.end for k in marks)]


def _model() -> "Model":
    """A post that is all in the short form never loads it."""
    from . import tagger

    return tagger.model()


def owed_by(side: Side, game: Game) -> str:
    """As the corpus calls it."""
    attacks = side is game.ball.side
    if game.owed is Action.CROSS:
        return "box" if attacks else "clear"
    return "defense" if not attacks else "shot" if game.owed in SHOTS else "attack"


def _tagged(tokens: Sequence[Token], side: Side, game: Game) -> "Tagged":
    from .tagger import Situation

    may_cross = side is game.ball.side and Intent.CROSS in choices(game).intents
    at = Situation(owed_by(side, game), bool(game.team(side).special_points), may_cross)
    return _model().read(tokens, at)


def in_words(order: Preliminary, game: Game) -> str:
    def name(player: int) -> str:
        return "alguém" if player == m.NOBODY else label(game.team(order.side), player)

    if isinstance(order, SubOrder):
        return f"sai {name(order.leaving)}, entra {name(order.entering)}"
    if isinstance(order, MoveOrder):
        return f"{name(order.player)} vai {to_sector(order.sector)}"
    moved = "" if order.player is None else f" ({name(order.player)})"
    return f"ME para {listing(SPECIAL_MOVES[move] for move in order.moves)}{moved}"


def labelled_for(line: str, game: Game) -> Side | None:
    """Whose the line is, if it opens with a label of the short form's play."""
    found = short_form.label_of(line)
    if found not in PLAY_LABELS:
        return None
    return game.ball.side.other if found == "defesa" else game.ball.side


def whose(text: str, cast: Cast) -> Side | None:
    """The side that these words would be an order of, where no known author tells."""
    game, text = cast.game, text[:_LONGEST_LOOK]
    lines = {side: [k for k in short_form.lines(text, side, cast) if k.marks] for side in Side}
    fits = [side for side in Side if lines[side]]
    holders = [side for side in fits if game.team(side).special_points]
    labelled = {labelled_for(line, game) for line in text.split("\n")} - {None}
    if found := next((sides for sides in (fits, labelled, holders) if len(sides) == 1), None):
        return next(iter(found))

    def likelihood(side: Side) -> tuple[float, int]:
        tokens = list(cast.tokens(text, side, _model().lexicon))
        tagged = _tagged(tokens, side, game)
        acting = [(x.chance_of_acting, x.token.start) for x in tagged.mentions if x.token.own]
        chance, _ = max(acting, default=(0.0, 0))
        chance *= 1 - 0.9 * tagged.is_for_the_other_role
        return round(chance, 1) if chance > 0.05 else 0, -min([s for _, s in acting], default=0)

    chances = {side: likelihood(side) for side in Side}
    side = max(Side, key=chances.__getitem__)
    return side if chances[side][0] else None


def is_a_label(words: str, cast: Cast | None) -> bool:
    """Whether the words before a colon belong to an order, and are no member's nickname."""
    if short_form.label_of(f"{words}: ...") or (cast and any(cast.exactly(words, s) for s in Side)):
        return True
    keys = [token.key for token in tokenize(words) if token.key.isalnum()]
    if not keys or re.search(r"[_\[\]]|[^\W\d]\d", words) or keys == ["narrador"]:
        return False
    # A nickname made of everyday words has its capitals: `Tonico Bala`.
    is_everyday = bool(keys[1:]) or keys[0] in _model().lexicon
    is_a_phrase = is_everyday and not all(word[0].isupper() for word in words.split())
    return is_a_phrase or not _model().labels.isdisjoint(keys)


def _blanked(text: str, lines: Iterable[Line]) -> str:
    """All else keeps its place."""
    for line in lines:
        text = f"{text[: line.start]}{' ' * (line.end - line.start)}{text[line.end :]}"
    return text


def _only(text: str, lines: Sequence[Line]) -> str:
    kept = ""
    for line in lines:
        kept = f"{kept}\n".ljust(line.start)[: line.start] + text[line.start : line.end]
    return kept


def _only_names(tokens: Sequence[Token]) -> list[Mark]:
    """A post that is nothing but a list of players leaves the tagger nothing to judge."""
    names = [token for token in tokens if token.key not in (",", "e", "+", ".", "\n")]
    if not all(len(token.own) == 1 and token.likeness is Likeness.EXACT for token in names):
        return []
    return [Mark("in", token.start, token.end, token.own[0]) for token in names]


class Order(NamedTuple):
    meaning: Meaning = Meaning()
    # The posts that gave or changed something.
    sources: tuple[Source, ...] = ()
    # Where anything but the short form went into it: the "play", or what comes "before".
    judged: frozenset[str] = frozenset()
    doubts: tuple[Doubt, ...] = ()
    notes: tuple[str, ...] = ()
    # Dice that he only tells of.
    told_dice: str = ""
    # Stands for his words, where the players are not from them.
    origin: str = ""

    @property
    def is_short(self) -> bool:
        return any(source.is_short for source in self.sources[-1:])

    def chosen(self, players: Iterable[int], origin: str) -> "Order":
        meaning = self.meaning._replace(players=(party := tuple(players)))
        shooter = meaning.shooter if meaning.shooter in party else None
        return self._replace(
            meaning=meaning._replace(shooter=shooter), origin=origin, judged=self.judged | {"play"}
        )

    def words_for(self, names: Sequence[str], player: int | None = None) -> str:
        """The latest that carry such a mark."""
        marked = ((source, mark) for source in self.sources[::-1] for mark in source.marks)
        found = (s.said([k]) for s, k in marked if k.name in names and k.player == player)
        return next(found, "")


def read(
    words: Words, earlier: Order, cast: Cast, questions: Questions, last: Meaning | None = None
) -> Order:
    """`last` is what this side did in the last duel like this one."""
    post = _Post(words, earlier, cast, Questions(questions.answers), last)
    order = post.read()
    questions.learned = post.questions.learned.over(questions.learned)
    return order


class _Post:
    def __init__(
        self, words: Words, earlier: Order, cast: Cast, questions: Questions, last: Meaning | None
    ) -> None:
        self.words, self.earlier, self.cast, self.questions = words, earlier, cast, questions
        self.text, self.side, self.author, self.last = words.text, words.side, words.author, last
        self.game, self.team = cast.game, cast.game.team(words.side)
        self.owed = owed_by(self.side, self.game)
        self.part: Part = "attack" if self.side is self.game.ball.side else "defense"
        # A shot needs no order from the keeper's manager.
        self.owes_a_play = self.part == "attack" or self.game.owed not in SHOTS
        self.marks: list[Mark] = []
        self.notes: list[str] = []
        self.told_dice = earlier.told_dice
        self.strangers: list[Token] = []

    def _quote(self, line: Line | None = None) -> str:
        said = self.text[line.start : line.end] if line else self.text
        return quoted(" ".join(said.split()), _LONGEST_QUOTE)

    def read(self) -> Order:
        lines = list(short_form.lines(self.text, self.side, self.cast))
        parsed = [line for line in lines if line.marks]
        spoilt = [line for line in lines if not line.marks and self._is_meant(line)]
        sound, colour = self._agreed(parsed), _blanked(self.text, parsed)
        has_a_play = any(line.label in PLAY_LABELS for line in sound)
        self.marks = [mark for line in sound for mark in line.marks]
        meaning = by_the_form = m.amended(self.earlier.meaning, self.marks, self.side)
        judged = self.earlier.judged - ({"play"} if has_a_play else set())
        if has_a_play and not self._is_only_colour(_blanked(colour, spoilt), sound):
            judged |= {"play"}
        if (prose := _only(self.text, spoilt) if has_a_play else colour).strip():
            meaning = self._prose(prose, reads_a_play=self.owes_a_play and not has_a_play)
        for line in filter(lambda line: line.label, spoilt):
            self._refuse(line)
        if meaning.before != by_the_form.before or (spoilt and sound):
            judged |= {"before"}
        elif meaning != by_the_form or (not sound and meaning != Meaning()):
            judged |= {"play"}
        meaning = self._completed(meaning, by_the_form)
        is_anew = has_a_play or any(mark.name == "in" for mark in self.marks)
        standing = (d for d in self.earlier.doubts if d.part == "before" or not is_anew)
        counts = sound or spoilt or self.questions.doubts or meaning != self.earlier.meaning
        source = Source(self.words, self.marks, has_a_play)
        return Order(
            meaning,
            (*self.earlier.sources, *([source] if counts else [])),
            judged,
            tuple(dict.fromkeys([*standing, *self.questions.doubts])),
            (*self.earlier.notes, *self.notes),
            self.told_dice,
        )

    def _tokens(self, text: str) -> list[Token]:
        return list(self.cast.tokens(text, self.side, _model().lexicon))

    def _is_meant(self, line: Line) -> bool:
        """As an order: `Que belo chute: quase entrou!` only has the look of one."""
        if line.label:
            return self.owes_a_play or line.label not in PLAY_LABELS
        said = self.text[line.start : line.end]
        moves = (fold(word) for words in VALUES["special move"].values() for word in words)
        is_a_purchase = "me" in fold(said).split() and any(move in fold(said) for move in moves)
        return is_a_purchase or any(token.own for token in self._tokens(said))

    def _agreed(self, lines: list[Line]) -> list[Line]:
        """A post has one line for the play and one for ME."""
        plays = [line for line in lines if line.label in PLAY_LABELS and self.owes_a_play]
        wanted = {"defense": "defesa", "clear": "defesa", "shot": "chute"}.get(self.owed, "ataque")
        plays.sort(key=lambda line: line.label != wanted)
        if plays and plays[0].label != wanted:
            self._ask_about_the_role(plays[0])
        kept = [line for line in lines if line.label not in (*PLAY_LABELS, "me")]
        groups: list[tuple[list[Line], Part]] = [
            (plays, self.part),
            ([line for line in lines if line.label == "me"], "before"),
        ]
        for group, part in groups:
            meant = {(k.label, m.amended(Meaning(), k.marks, self.side).gist): k for k in group}
            options = [(f"Vale {self._quote(line)}", line) for line in meant.values()]
            text = f"O post de {self.author} tem linhas que não dizem o mesmo."
            kept += [self.questions.ask(text, options, part)] if options[1:] else group[:1]
        return sorted(kept, key=lambda line: line.start)

    def _ask_about_the_role(self, line: Line | None = None) -> None:
        holder = self.game.team(self.game.ball.side).name
        text = (
            f"A bola é de {holder}, a vez é de {ACTIONS[self.game.owed]}, e a ordem de "
            f"{self.author} parece ser para outra situação: {self._quote(line)}."
        )
        self.questions.ask(text, [("Vale assim mesmo", None)], self.part)

    def _refuse(self, line: Line) -> None:
        if not any(line.start <= token.start < line.end for token in self.strangers):
            text = (
                f"Uma linha de {self.author} começa como a forma curta, e tem palavras a mais ou "
                f"um nome que não é exato: {self._quote(line)}."
            )
            part = self.part if line.label in PLAY_LABELS else "before"
            self.questions.ask(text, [("Vale como foi lida", None)], part)

    def _is_only_colour(self, colour: str, lines: Sequence[Line]) -> bool:
        """Not so where a copy may have made the line out of a quote or a signature."""
        if not colour.strip():
            return True
        tokens, form = self._tokens(colour), self.words.post.form
        choices = _tagged(tokens, self.side, self.game).choices(lambda token, _role: token.own[:1])
        told = m.weighed(choices, Meaning(), self.side).meanings[0]
        if told.before and not any(m.NOBODY in order for order in told.before):
            asked = listing(in_words(order, self.game) for order in told.before)
            self.notes.append(f"fora da forma curta, {self.author} fala em: {asked}. Não vale.")
        is_repeated = form in ("copy", "bare copy") and any(
            self.text[line.start : line.end] in self.words.quotable and colour[line.end :].strip()
            for line in lines
        )
        if not is_repeated and not (form == "bare copy" and any(t.own for t in tokens)):
            return True
        if not set(told.players) <= {mark.player for mark in self.marks}:
            text = (
                f"O texto copiado não separa citação nem assinatura, e o post de {self.author} "
                f"parece ter duas ordens: {self._quote()}."
            )
            self.questions.ask(text, [("Vale a linha na forma curta", None)], self.part)
        return False

    def _who(self, token: Token, role: str) -> tuple[int, ...]:
        """The player whom a mention names, if any. `role` is its likeliest."""
        playing = self.game.shooters if self.owed == "shot" else ()
        able = self.team.bench if role == "on" else playing or self.team.on_pitch
        fits = [player for player in token.own if player in able] or list(token.own)
        if len(fits) == 1 or role not in m.ACTING:
            return tuple(fits[:1])
        name, part = quoted(token.text), self.part if role in m.IN_PLAY else "before"
        if fits:
            text = f"{self.author} escreve {name}, que serve para mais de um. Quem é?"
            return self.questions.ask(text, [(label(self.team, p), (p,)) for p in fits], part)
        if token.key in self.cast.other_names:
            return ()
        self.strangers.append(token)
        text = f"{self.author} escreve {name}, que não é de {self.team.name}. Quem é?"
        pool = self.team.bench if role == "on" else (*self.team.on_pitch, *self.team.bench)
        options = [("Ninguém do time", ()), *((label(self.team, p), (p,)) for p in pool)]
        found: tuple[int, ...] = self.questions.ask(text, options, part)
        if found and not (token.is_rival or token.key.isdigit()):
            nickname = Nickname(self.team.name, token.text, label(self.team, found[0]))
            self.questions.learn(text, WhoIsWho(nicknames=(nickname,)))
        return found

    def _prose(self, text: str, *, reads_a_play: bool) -> Meaning:
        tokens, base = self._tokens(text), self.earlier.meaning
        if reads_a_play and not base.players and (names := _only_names(tokens)):
            self.marks = sorted([*self.marks, *names], key=lambda mark: mark.start)
            return m.amended(base, self.marks, self.side)
        tagged = _tagged(tokens, self.side, self.game)
        if not reads_a_play:
            tagged = tagged.without_the_play()
        if "same" in tagged.cautions and self.last and not base.players:
            base = self.last._replace(before=base.before)
        weighed = m.weighed([[(1.0, self.marks)], *tagged.choices(self._who)], base, self.side)
        self.marks, best = weighed.marks, weighed.meanings[0]
        if dice := tagged.cautions.get("dice"):
            self.told_dice = text[dice.start :].partition("\n")[0]
        if "same" in tagged.cautions and not best.players:
            cause = f"{self.author} pede o mesmo de antes, e não há lance anterior para repetir."
            self.questions.report(cause, self.part)
        if tagged.is_for_the_other_role and best.players != base.players:
            self._ask_about_the_role()
        return self._settled(weighed, tagged.cautions)

    def _settled(self, weighed: m.Weighed, cautions: Container[str]) -> Meaning:
        """The likeliest meaning, or else the one that the narrator picks."""
        old, (best, *others) = self.earlier.meaning, weighed.meanings
        causes = [cause for name, cause in _CAUTIONS.items() if name in cautions]
        if len({mark.player for mark in self.marks if mark.name == "lead"}) > 1:
            causes.append("dá mais de um principal")
        if best == Meaning() and "vague" not in cautions:
            causes = []
        is_replaced = bool(old.players) and any(mark.name == "in" for mark in self.marks)
        if "cancel" in cautions and best != Meaning() and not is_replaced:
            causes, best, others = ["parece retirar a ordem"], Meaning(), [best, *others]
        elif is_replaced and set(best.players) < set(old.players) and "out" not in self._names:
            causes, best, others = [*causes, "pode estar só torcendo"], old, [best, *others]
        elif is_replaced and not best.intent and old.intent not in (None, Intent.ADVANCE):
            causes.append("troca os nomes e não repete a intenção")
            others.insert(0, best._replace(intent=old.intent))
        if not causes and weighed.confidence >= _model().threshold:
            return best
        if best == old == Meaning() and others and weighed.confidence < _MAY_BE_AN_ORDER:
            best, *others = others[0], best, *others[1:]
        cause = f"{self.author} {causes[0]}" if causes else f"Não sei se entendi {self.author}"
        readings = {self._described(meaning): meaning for meaning in (best, *others)}
        options = list(readings.items())[:_MOST_READINGS_OFFERED]
        is_before = any(meaning.before != old.before for _, meaning in options[:2])
        part: Part = "before" if is_before else self.part
        return self.questions.ask(f"{cause}: {self._quote()}.", options, part)

    @property
    def _names(self) -> set[str]:
        return {mark.name for mark in self.marks}

    def _described(self, meaning: Meaning) -> str:
        names = [label(self.team, player) for player in meaning.players]
        names[:1] = [f"{names[0]} (principal)"] if names[1:] else names
        play = listing(names) if names else ""
        if names and self.owed == "attack":
            play += f", para {INTENTS[meaning.intent or Intent.ADVANCE]}"
        parts = [*(in_words(order, self.game) for order in meaning.before), play]
        return sentence("; ".join(filter(None, parts))) or "Não há ordem"

    def _completed(self, meaning: Meaning, by_the_form: Meaning) -> Meaning:
        """Asks for what the marks cannot tell."""
        before: list[Preliminary] = []
        for order in meaning.before:
            if isinstance(order, SubOrder):
                before += self._whole_substitution(order)
            elif isinstance(order, SpendOrder) and order not in by_the_form.before:
                before.append(self._whole_purchase(order, meaning))
            else:
                before.append(order)
        return meaning._replace(before=tuple(before))

    def _whole_substitution(self, order: SubOrder) -> list[SubOrder]:
        if m.NOBODY not in order:
            return [order]
        lacks, pool = (
            ("leaving", self.team.on_pitch)
            if order.leaving == m.NOBODY
            else ("entering", self.team.bench)
        )
        whole = (order._replace(**{lacks: player}) for player in pool)  # type: ignore[arg-type]
        options = [(sentence(in_words(sub, self.game)), [sub]) for sub in whole]
        text = (
            f"{self.author} não diz quem {'sai' if lacks == 'leaving' else 'entra'}: "
            f"{self._quote()}."
        )
        return self.questions.ask(text, [("Não há substituição", []), *options], "before")

    def _whole_purchase(self, order: SpendOrder, meaning: Meaning) -> SpendOrder:
        spends = (other for other in meaning.before if isinstance(other, SpendOrder))
        cost = sum(special.COST[move] for spend in spends for move in spend.moves)
        move = next((k for k in order.moves if k in (*special.STEPS, SpecialMove.BONUS)), None)
        if move and (more := (self.team.special_points - cost) // special.COST[move]) > 0:
            options = [
                (counted(1 + n, "vez", "vezes"), order._replace(moves=(*order.moves, *[move] * n)))
                for n in range(more + 1)
            ]
            text = (
                f"{self.author} tem ME para {SPECIAL_MOVES[move]} mais de uma vez. Quantas são? "
                f"{self._quote()}."
            )
            order = self.questions.ask(text, options, "before")
        is_for_a_shot = self.game.owed in SHOTS or meaning.intent is Intent.SHOT
        if set(order.moves) & set(special.FORCE) and not is_for_a_shot:
            text = f"{self.author} compra força. Onde ela vale? {self._quote()}."
            places = [
                ("No próximo chute", order),
                ("Na jogada", order._replace(force_in_play=True)),
            ]
            order = self.questions.ask(text, places, "before")
        return order
