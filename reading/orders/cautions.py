"""Wording that no order should be guessed from."""

from ...rules.choices import SHOTS
from ...rules.orders import Intent
from . import grammar, intents
from .intents import Declared
from .passage import Passage
from .tokens import OWN, RIVAL
from .vocabulary import Span

_AND = ("e", "mais")
# In `Paulo vai se jogar`, `se` is a pronoun.
_BEFORE_A_PRONOUN = ("pra", "vai", "vao", "sem", "de", "pode", "tenta")


def told_dice(passage: Passage) -> str:
    """The words in which he gives dice of his own."""
    for span in passage.find("aside.dice_in_prose"):
        if not passage.has(passage.clause(span.start), "duplo"):
            return passage.words(Span(span.start, passage.sentence(span.start).end))
    for span in passage.find("aside.dice_label"):
        if passage.key(span.end).isdigit() and passage.tokens[span.end].pause == ":":
            return passage.words(passage.sentence(span.start))
    return ""


def condition(passage: Passage) -> Span | None:
    """A sentence that makes the order hang on something."""
    harmless = {place for span in passage.find("aside.no_condition") for place in range(*span)}
    declared = intents.found_in(passage).values() if passage.attacks else ()
    about_an_intent = {passage.sentence(span.start) for span in declared}
    for start, _ in passage.find("aside.condition"):
        sentence = passage.sentence(start)
        is_pronoun = passage.key(start) == "se" and passage.key(start - 1) in _BEFORE_A_PRONOUN
        matters = (
            passage.mentions(sentence)
            or sentence in about_an_intent
            or (passage.attacks and grammar.play_verbs(passage, sentence))
        )
        if matters and start not in harmless and not is_pronoun:
            return sentence
    return None


def settle(passage: Passage, sentence: Span, declared: Declared | None) -> Declared | None:
    cause = f"A ordem de {passage.author} tem uma condição, e as regras pedem uma decisão só"
    found = intents.found_in(passage) if declared else {}
    if any(passage.sentence(span.start) == sentence for span in found.values()):
        intent = passage.ask(cause, sentence, intents.options([*found, Intent.ADVANCE]), "intent")
        return Declared(intent, passage.words(sentence))
    passage.ask(cause, sentence, [("Vale como está na proposta", None)], passage.part)
    return declared


def either_or(passage: Passage) -> None:
    for place in passage.mentions():
        after = place + 2 + (passage.key(place + 2) in ("pra", "com", "entao"))
        if passage.key(place + 1) == "ou" and passage.key(after) == OWN:
            said = passage.quote(Span(place, after + 1))
            passage.questions.report(
                f"{passage.author} deixa a escolha em aberto: {said}.", passage.part
            )


def unnamed_players(passage: Passage) -> None:
    """`Paulo com os dois volantes`"""
    for start, end in passage.find("play.group"):
        link = start - 1 - (passage.key(start - 1) in ("dois", "duas"))
        follows = passage.key(link) in (*_AND, "com") and passage.key(link - 1) == OWN
        # In `Paulo arrasta o zagueiro e Jorge chuta`, the back is a rival.
        is_an_object = passage.key(start - 2) == OWN and not passage.tokens[start].pause
        leads = passage.key(end) in _AND and passage.key(end + 1) == OWN and not is_an_object
        if (
            (follows or leads)
            and passage.key(end) != OWN
            and passage.tokens[start].owner != "rival"
        ):
            cause = f"{passage.author} cita alguém pela posição, sem o nome"
            options = [("Vale só quem aparece pelo nome", None)]
            passage.ask(cause, passage.clause(start), options, passage.part)


def second_thoughts(passage: Passage) -> None:
    """`Paulo e Jorge... melhor: Paulo e Quinho` keeps only the second pair."""
    for span in passage.find("aside.second_thought"):
        earlier, later = Span(0, span.start), Span(span.end, len(passage.tokens))
        first, second = (
            {passage.tokens[p].players for p in passage.mentions(part)} for part in (earlier, later)
        )
        leaves_out = any(
            passage.first(f"aside.left_out_{side}", later) for side in ("before", "after")
        )
        if not second or first <= second or leaves_out:
            continue
        is_whole = len(second) > 1 and not passage.first("aside.addition", later)
        cause = f"{passage.author} muda de ideia no meio do post"
        options = [("Vale só o que vem depois", True), ("Vale tudo", False)]
        if is_whole or passage.ask(cause, Span(span.start, later.end), options, passage.part):
            for place in passage.mentions(earlier):
                passage.take(Span(place, place + 1))


def is_formal(passage: Passage, sentence: Span) -> bool:
    """The short form: a label, a colon and names."""
    first = Span(sentence.start, sentence.start + 1)
    is_label = any(passage.first(f"play.{side}_label", first) for side in ("attack", "defense"))
    return is_label and first.end < sentence.end and passage.tokens[first.end].pause == ":"


def _of_the_other_role(passage: Passage) -> Span | None:
    attack = "play.attack_only_label", "play.as_the_attack"
    defense = "play.defense_label", "play.as_the_defense"
    (own_label, own_words), (label, words) = (
        (attack, defense) if passage.attacks else (defense, attack)
    )
    formal = [
        s for s in passage.sentences.values() if is_formal(passage, s) and passage.mentions(s)
    ]

    def labelled(name: str) -> Span | None:
        return next((s for s in formal if passage.first(name, Span(s.start, s.start + 1))), None)

    if sentence := labelled(label):
        return sentence
    if passage.attacks:
        fits = bool(intents.found_in(passage) or passage.first(own_words))
    else:
        fits = bool(passage.first("play.defending") or passage.first("play.winning_the_ball"))
    wrong = passage.first(words)
    return passage.sentence(wrong.start) if wrong and not (fits or labelled(own_label)) else None


def wrong_role(passage: Passage) -> None:
    """He has not noticed that the ball changed hands."""
    if passage.game.owed in SHOTS or not (sentence := _of_the_other_role(passage)):
        return
    holder = passage.game.team(passage.game.ball.side).name
    given, owed = ("defesa", "o ataque") if passage.attacks else ("ataque", "a defesa")
    cause = f"A bola é de {holder}, e {passage.author} parece dar uma ordem de {given}"
    passage.ask(cause, sentence, [(f"Esses nomes valem para {owed}", None)], passage.part)


def _stands_for_a_name(passage: Passage, place: int) -> bool:
    token, clause, key = passage.tokens[place], passage.clause(place), passage.key
    is_unknown = (
        token.key.isalpha() and len(token.key) > 2 and token.key not in passage.vocabulary.known
    )
    follows = (key(place - 1) == OWN and token.pause == ",") or (
        key(place - 1) in _AND and key(place - 2) == OWN
    )
    if is_formal(passage, passage.sentence(place)):
        opens = place == clause.start or key(place - 1) in _AND
        is_item = opens and (place + 1 == clause.end or key(place + 1) in _AND)
        return (is_unknown or token.key == RIVAL) and is_item and (follows or token.pause == ":")
    leads = place == clause.start and key(place + 1) in _AND and key(place + 2) == OWN
    is_served = (
        key(place - 1) in ("pra", "com")
        and token.article == "the"
        and bool(passage.mentions(clause))
    )
    is_proper = is_unknown and token.is_capitalised and token.key not in passage.other_names
    return is_proper and (follows or leads or is_served)


def strangers(passage: Passage) -> None:
    """A word that stands where a name would, and is nobody's of this team."""
    for place, token in enumerate(passage.tokens):
        if not token.is_taken and _stands_for_a_name(passage, place):
            name = passage.quote(Span(place, place + 1))
            cause = f"{passage.author} cita {name}, que não é de {passage.team.name}"
            options = [("Não é ninguém do lance", None)]
            passage.ask(cause, passage.sentence(place), options, passage.part)
