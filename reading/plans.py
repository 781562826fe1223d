"""Builds a plan from a manager's lines of standing orders. A line counts whole or not at all.

The patterns are over folded text, in which `@3` stands for a player.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ..rules.coach.changes import HALF_MINUTES, TIRED_PC
from ..rules.plan import Plan, Standing, Style, Swap
from ..rules.state import TeamState
from .errors import closest, quoted
from .names import Squad
from .text import fold
from .words import label


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w@])(?:{pattern})(?!\w)")


SHORT_FORMS = {
    "n": "nao",
    "q": "que",
    "p": "pra",
    "para": "pra",
    "c": "com",
    "qnd": "quando",
    "qdo": "quando",
    "qndo": "quando",
    "qm": "quem",
    "td": "tudo",
    "ngm": "ninguem",
    "tiver": "estiver",
    "tivermos": "estiver",
    "estivermos": "estiver",
    "dois": "2",
    "tres": "3",
    "quatro": "4",
    "cinco": "5",
    "seis": "6",
    "zero": "0",
    "primeiro": "1o",
    "primeira": "1a",
    "segundo": "2o",
    "segunda": "2a",
    "1t": "1o tempo",
    "2t": "2o tempo",
    "1ot": "1o tempo",
    "2ot": "2o tempo",
    "tbm": "tambem",
    "tb": "tambem",
    "estejamos": "estiver",
    "esteja": "estiver",
    "etapa": "tempo",
}
TOPICS = {
    "penalties": _words(r"penal\w*|penais|penaute\w*|pk|marca da cal"),
    "shots": _words(
        r"[cx]h?ut(?!ao)\w*|finaliz\w*|arremat\w*|conclu[is]\w*|(?:bate|mete o pe) pro gol"
    ),
    "spared": _words(
        r"poup\w*|preserv\w*|economiz\w*|descans\w*|peg\w* leve|guard\w* (?=(?:[oa] )?@)"
        r"|(?:nao|sem|evit\w+) (?:cans|gast|forc|desgast|us|sobrecarreg|queim|exig)\w*"
    ),
    "swap": _words(
        r"sa(?:i|em|ir|ia|ida)|entr(?:a|am|ar|e|ada)|subi?st?itu(?:a|am|i\w*)|subs?|troc\w*|troque\w*"
        r"|tir(?:a|ar|e|em|o)|sac[ao]r?|colo[cq]\w*|bot[aeo]r?"
        r"|poe|pode por|por(?= [oa] @)|lugar|vaga|mex\w*|alterac\w*"
    ),
}
TAKER = _words(r"batedor\w*|cobrador\w*|cobranca\w*|cobra|cobram")
SET_PIECES = _words(r"faltas?|escanteios?|lateral|laterais|capit\w+|marc(?:a|ar|acao|am)")
STYLES = {
    Style.CAUTIOUS: _words(
        r"cautel\w*|retranc\w*|retranq\w*|defensiv\w*|recuad\w*|recu[ae]r?|fech\w+|conservador\w*"
        r"|segur\w+ (?:o )?(?:resultado|jogo|placar)|ferrolho|pruden\w*|onibus|cuidados\w*"
        r"|sem (?:se )?(?:arriscar|expor)|administr\w*|la atras"
    ),
    Style.NORMAL: _words(r"normal|equilibr\w*|padrao|balancead\w*|moderad\w*|neutro"),
    Style.ALL_OUT: _words(
        r"ofensiv\w*|tudo ou nada|(?:ao|pro|no|pra) ataque|pra cima|pra frente"
        r"|ataque total|agressiv\w*|all (?:in|out)|ousad\w*|com tudo|kamikaze|abafa|so ataque"
    ),
}
CROSSES = _words(r"(?:jogo|bola) aere[oa]|cruzament\w*|cruzar|chuveirinho")
NEVER = _words(r"nao|nunca|jamais|sem|nenhum\w*|ninguem|nada de|proibid\w*|0")
SCORES = {
    Standing.LOSING: _words(
        r"perdendo|atras [dn]o (?:placar|marcador)|desvantagem|(?:estiver|ficar\w*) atras|derrota"
    ),
    Standing.WINNING: _words(
        r"ganhando|vencendo|na frente|vantagem|(?:a )?nosso favor|placar a favor"
    ),
    Standing.LEVEL: _words(r"empatad[oa]s?|empatando|(?:no|de) empate"),
}
HALF = _words(
    r"(?:fim do|final do|so joga o|joga so o) 1o tempo|1o tempo (?:terminar|acabar)"
    r"|volta do vestiario|(?P<number>[12])[oa]? tempo|intervalo|tempo final"
)
PLAY = _words(r"(?:jogada|lance) (?P<after>\d{1,3})|(?P<before>\d{1,3})[ao] (?:jogada|lance)")
MINUTE = _words(r"(?:aos|minuto) (?P<after>\d{1,3})(?: min\w*)?|(?P<before>\d{1,3}) ?min\w*")
_STAMINA = r"(?:pc|folego|energia|gas)"
PC = _words(
    rf"(?:{_STAMINA} (?:\w+ ){{0,5}}?)?(?P<below>abaixo de|menos de|menor que) (?:pc )?"
    rf"(?P<limit>\d{{1,2}})(?: (?:de )?{_STAMINA})?"
    rf"|(?P<before>\d{{1,2}}) (?:de )?{_STAMINA}"
    rf"|{_STAMINA} (?:(?![oa] \d)[a-z]+ ){{0,5}}?(?P<after>\d{{1,2}})"
    r"|(?:cheg|cair|baixar|bater)\w* (?:a|em|pra|no) (?P<bare>\d)"
)
TIRED = _words(r"(?:preg(?:ar|ado) de )?cans\w+|preg(?:ar|ado)|sem (?:perna|gas|folego)")
EXHAUSTED = _words(r"zerar\w*|zerad\w+|esgot\w+|exaust\w+")
CUES = (*TOPICS.values(), *STYLES.values(), TAKER, CROSSES, _words("^(?:faltas?|escanteios?)"))
# Phrases that hold a word of condition or denial, and change nothing.
HARMLESS = _words(
    r"(?:se|caso|quando|enquanto) (?:eu )?(?:nao )?(?:sumir|suma|post\w+|aparec\w+|atras\w+|faltar"
    r"|estiver (?:fora|ausente))|(?:na )?minha ausencia|(?:o )?(?:tempo|jogo) (?:todo|inteiro)"
    r"|d[eo] (?:comeco|inicio) ao fim|se possivel|se (?:puder|der)|ou menos"
    r"|enquanto der|sem medo|sem do"
    r"|(?:pro|ate o) (?:apito )?(?:final|fim)(?: do jogo)?"
    r"|(?:desde o|logo no) 1o minuto"
    r"|(?:os|esses) (?:mesmos )?11|fim de semana"
)
# Between the names of a list of takers.
FALLBACK = _words(
    r"(?:se|caso|quando) (?:el[ea] |[oa] @\d+ )?"
    r"(?:nao \w+|(?:ja )?(?:sair|saia|saiu|estiver (?:saido|fora)))"
    r"|se nao|senao|depois|na (?:falta|ausencia) del[ea]"
    r"|(?:se|caso|quando) (?:estiver|tenha|houver|haja|pintar|rolar|sair|sobrar|der|for)"
)
# Any other word that no pattern takes might be a condition, so its line is not used.
_FILLERS = """
a o as os um uma uns ao aos de da do das dos em na no nas nos pra pro pras pros por pelo pela com
que quem e ou ja so apenas somente sempre tambem entao ai la aqui mais bem muito mesmo mesma ele
ela eles elas dele dela deles delas eu meu minha meus nosso nossa gente voce vc lhe seu sua esse
essa isso todo todos toda todas tudo qualquer algum alguem cada outro outra ordem nessa nesta lista
opcao preferencia prioridade oficial oficiais titular principal reserva reservas camisa numero n
favor pf pfv obrigado valeu vlw kk kkk kkkk ok blz obs ps narrador auxiliar tecnico time equipe
jogo partida jogador jogadores jogadora jogadoras atleta atletas cara campo banco bola gol gols pe
placar marcador resultado estilo postura mentalidade estrategia tatica modo esquema instrucao
instrucoes ordens plano limite maximo minimo pc folego regra geral quero queremos prefiro pode
podem deve devem precisa vai vao vamos vamo ir vem ser sera eh sao esta estao ta tiver estiver
estiverem tem ter fica ficam ficar ficarem fique for seguir continuar faz fazer faca deixa deixar
deixe manda mandar mande mantem manter mantenha joga jogar jogue jogam jogamos jogando comeca
comecar comece parte partir bate batem bater pega assume dar cede chegar chegue chega cair caia
atingir baixar abrir abrirmos tando estando mete chama usar direto logo volta sair adotar atuar se
casinha total puro dps depois vou joguem calma pelos pelas pintou hoje estaciona estacionar gostaria
ficassem ficasse cargo possivel vez sim quiser tenta tentar usa use bora agora dessa vale valem
escolhido responsavel inicio comeco desde seguida comigo teu tua
"""
FILLERS = frozenset(_FILLERS.split())
# What follows is the manager's reason, and no part of the order.
REASON = re.compile(r"\b(?:porque|pq|pois|preciso|que el[ea]s? (?:e|eh|ta|esta|sao))\b[^.;!|]*")
CONDITIONAL = _words(r"se|caso|quando|enquanto|assim que|a partir|depois")
OPENS_WITH_IF = re.compile(r"\s*(?:\d+ )?(?:se|caso|quando|e?s?tando|perdendo|ganhando|vencendo)\b")
THE_SAME = _words(r"tambem|el[ea]|del[ea]|mesm[oa]s?|idem")
RANKS = _words(r"[1-5][oa]")


_ITEM_NUMBER = re.compile(r"(?i)^\W*(?:(?:obs|ps)\W*\d?\s*:|\d{1,2}[ºª°]?\s*[).:–—-]+\s*(?=\D))")
_LONGEST_NAME = 5
_SHORTEST_TYPO = 4

MAX_LINES, MAX_LENGTH = 30, 500


@dataclass
class Clause:
    """`rest` holds the words that no condition took."""

    topics: set[str] = field(default_factory=set)
    players: list[int] = field(default_factory=list)
    styles: list[Style] = field(default_factory=list)
    when: Swap = field(default_factory=Swap)
    rest: str = ""

    def absorb(self, other: "Clause") -> None:
        self.topics |= other.topics
        self.players += other.players
        self.styles += other.styles
        self.rest = f"{self.rest} {other.rest}"
        for name, value in other.when._asdict().items():
            if value is not None and getattr(self.when, name) not in (None, value):
                self.rest += " exceto"
            elif value is not None:
                self.when = self.when._replace(**{name: value})


def _is_a_keyword(word: str) -> bool:
    patterns = (*TOPICS.values(), *STYLES.values(), *SCORES.values(), TIRED, NEVER)
    return word in FILLERS or any(pattern.fullmatch(word) for pattern in patterns)


def _name_at(words: list[str], squad: Squad) -> tuple[list[int], int]:
    """Whom the first words name, and how many they are."""
    for size in range(min(_LONGEST_NAME, len(words)), 0, -1):
        if fold(words[size - 1]) and (found := squad.exact(" ".join(words[:size]))):
            return found, size
    word = fold(words[0])
    if not word.isalpha() or _is_a_keyword(word):
        return [], 1
    parts = {part for name in squad.folded for part in name.split()}
    is_exact = word in parts or len(word) < _SHORTEST_TYPO
    # With another first letter it is another word: `ficar` is no Ícaro.
    alike = sorted(part for part in parts if part[0] == word[0])
    near = [word] if is_exact else closest(word, alike, 0.8)
    return [i for i, name in enumerate(squad.folded) if near and near[0] in name.split()], 1


def _marked(text: str, squad: Squad) -> str:
    """Folded, with `@3` for a player and `@?` for a name that fits several."""
    words, found = re.findall(r"[\w'’]+|[,;.!|/:]", text), []
    while words:
        players, size = _name_at(words[:_LONGEST_NAME], squad) if fold(words[0]) else ([], 1)
        word = fold(words[0]) or words[0]
        mark = "@?" if players[1:] else f"@{players[0]}" if players else ""
        found.append(mark or SHORT_FORMS.get(word, word))
        del words[:size]
    return REASON.sub("", " ".join(found))


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = pattern.search(text)
    return found, pattern.sub(" ", text, count=1)


def _moment(text: str) -> tuple[Swap, str]:
    half_found, text = _take(HALF, text)
    half = int(half_found["number"] or 2) if half_found else None
    play, text = _take(PLAY, text)
    minute, text = _take(MINUTE, text)
    if minute:
        offset = HALF_MINUTES * ((half or 1) - 1)
        return Swap(minute=offset + int(minute["after"] or minute["before"])), text
    return Swap(half=half, play=int(play["after"] or play["before"]) if play else None), text


def _conditions(text: str) -> tuple[Swap, str]:
    when, text = _moment(text)
    level, text = _take(PC, text)
    if level:
        number = int(level["limit"] or level["before"] or level["after"] or level["bare"])
        when = when._replace(pc=number - bool(level["below"]))
    for pattern, pc in ((TIRED, TIRED_PC), (EXHAUSTED, 0)):
        found, text = (None, text) if TOPICS["spared"].search(text) else _take(pattern, text)
        when = when._replace(pc=pc) if found and when.pc is None else when
    for standing in Standing:
        found, text = (None, text) if when.score else _take(SCORES[standing], text)
        when = when._replace(score=standing) if found else when
    return when, text


def _shirt(number: re.Match[str], squad: Squad) -> str:
    found = squad.candidates(number[0])
    return f"@{found[0]}" if len(found) == 1 else number[0]


def _piece(text: str, squad: Squad) -> Clause:
    text = text.replace("um pc", "1 pc")
    when, text = _conditions(" ".join(HARMLESS.sub(" ", text).split()))
    text = re.sub(r"(?<![\w@])\d{1,3}(?!\w)", lambda number: _shirt(number, squad), text)
    styles = [style for style, pattern in STYLES.items() if pattern.search(text)]
    topics = {topic for topic, pattern in TOPICS.items() if pattern.search(text)}
    if TAKER.search(text) and not topics & {"shots"} and not SET_PIECES.search(text):
        topics.add("penalties")
    players = [int(index) for index in re.findall(r"@(\d+)", FALLBACK.sub(" ", text))]
    if styles or CROSSES.search(text):
        # `Sair pro ataque` is no substitution.
        topics = {"style"} | (topics if players else set())
    elif topics & {"penalties", "shots"} or (
        FALLBACK.search(text) and re.search(r"sa(ir|iu|ido)\b", text)
    ):
        topics.discard("swap")
    return Clause(topics, players, styles, when, text)


def _starts_anew(piece: Clause, current: Clause) -> bool:
    if not piece.topics or not current.topics:
        return False
    if piece.topics == current.topics == {"swap"}:
        is_whole = len(set(current.players)) > 1 or (not current.players and current.when != Swap())
        is_listing = re.search(r"\b(saem|entram)\b", current.rest) and len(current.players) % 4
        has_own_time = Swap() not in (piece.when, current.when)
        return is_whole and (not is_listing if piece.players else has_own_time)
    if piece.topics == current.topics == {"style"}:
        return bool(piece.styles and current.styles and set(piece.styles) != set(current.styles))
    are_takers = piece.topics | current.topics <= {"shots", "penalties"}
    if are_takers and not (current.players and piece.players):
        return False
    return piece.topics != current.topics


def _sentence(pieces: list[Clause]) -> Iterator[Clause]:
    current = Clause()
    for piece, following in pairwise([*pieces, Clause()]):
        # `..., se estiver perdendo, tudo ao ataque` and `..., Paulo e Zeca batem`
        leads_on = (
            not piece.topics and following.when == Swap() and _starts_anew(following, current)
        )
        is_a_subject = re.match(r"\s*([oa] )?@\d+ (\w+ )?\w+m\b", following.rest)
        if _starts_anew(piece, current) or (leads_on and (piece.when != Swap() or is_a_subject)):
            yield current
            current = Clause()
        current.absorb(piece)
    yield current


def _clauses(text: str, squad: Squad) -> Iterator[Clause]:
    """Each is about one thing, with its players and its conditions.

    A label before a colon lends its topic and conditions to each sentence that has none.
    """
    label, colon, rest = _marked(_ITEM_NUMBER.sub("", text), squad).partition(":")
    if not colon or "@" in label or re.search(r"\bpc\b", label):
        label, rest = "", f"{label.strip()}{rest}"
    heading, last = _piece(label, squad), Clause()
    for sentence in re.split(r"[;.!|]", rest.replace(":", " ")):
        texts = re.split(r"[,/]| e | mas ", sentence)
        pieces = [_piece(piece, squad) for piece in texts if piece.strip()]
        # A score that opens the sentence holds for all that follows it.
        score = pieces[0].when.score if pieces and OPENS_WITH_IF.match(texts[0]) else None
        for clause in _sentence(pieces) if pieces else ():
            if clause.topics <= heading.topics or not heading.topics:
                clause.absorb(heading)
            if score and not clause.when.score and clause.topics & {"style", "swap"}:
                clause.when = clause.when._replace(score=score)
            is_taker = clause.topics & {"shots", "penalties"}
            if is_taker and not clause.players and THE_SAME.search(clause.rest):
                clause.players = last.players
            if not clause.topics and clause.players and last.topics <= {"shots", "penalties"}:
                clause.topics = last.topics
            last = clause
            yield clause


class _UnreadError(Exception):
    pass


def _check_explained(clause: Clause, *patterns: re.Pattern[str]) -> None:
    rest = clause.rest
    if "@?" in rest:
        raise _UnreadError("um dos nomes serve para mais de uma pessoa; use o número da camisa")
    for pattern in (*patterns, *CUES, *([CONDITIONAL] if clause.when != Swap() else [])):
        rest = pattern.sub(" ", rest)
    strange = [word for word in re.findall(r"(?<![@\w])\w+", rest) if word not in FILLERS]
    if strange or (strange := re.findall(r"\bse\b", rest)):
        raise _UnreadError(f"não sei seguir a parte com {quoted(strange[0])}")


def _named(clause: Clause, *patterns: re.Pattern[str]) -> tuple[int, ...]:
    _check_explained(clause, *patterns)
    if clause.when != Swap():
        raise _UnreadError("essa ordem não aceita condição")
    if not clause.players:
        raise _UnreadError("não achei nela nenhum nome do time")
    return tuple(dict.fromkeys(clause.players))


def _with_style(plan: Plan, clause: Clause) -> Plan:
    _check_explained(clause, *STYLES.values())
    if clause.players or clause.topics != {"style"}:
        raise _UnreadError("o estilo vale para o time todo")
    if len(set(clause.styles)) > 1 or re.search(
        r"\b(sem|nada de)\b(?! (se )?(arriscar|expor))", clause.rest
    ):
        raise _UnreadError("não sei qual é o estilo: cauteloso, normal ou ofensivo")
    if clause.when._replace(score=None) != Swap() or clause.when.score is Standing.LEVEL:
        raise _UnreadError("o estilo só pode depender de o time estar ganhando ou perdendo")
    if CROSSES.search(clause.rest):
        plan = plan._replace(crosses=True)
    for style in clause.styles:
        if clause.when.score is None:
            plan = plan._replace(style=style)
        elif clause.when.score is Standing.LOSING:
            plan = plan._replace(style_losing=style)
        else:
            plan = plan._replace(style_winning=style)
    return plan


def _with_swaps(plan: Plan, clause: Clause, team: TeamState) -> Plan:
    players, when = list(dict.fromkeys(clause.players)), clause.when
    if not players and when == Swap() and NEVER.search(clause.rest):
        _check_explained(clause, NEVER)
        return plan._replace(never_substitute=True)
    _check_explained(clause)
    leaving: list[int | None] = [index for index in players if index in team.on_pitch]
    entering: list[int | None] = [index for index in players if index in team.bench]
    for index in set(players) - {*leaving, *entering}:
        raise _UnreadError(f"{label(team, index)} já saiu do jogo")
    if leaving and entering and len(leaving) != len(entering):
        raise _UnreadError("não sei quem entra no lugar de quem")
    says_who_enters = re.search(
        r"\b(entr\w+|lugar|vaga|por|pel[oa]) (\w+ )?@|@\d+ entr", clause.rest
    )
    if leaving and not entering and says_who_enters and leaving[1:]:
        raise _UnreadError("quem entra precisa estar no banco")
    if when.half == 1 and not when.play:
        raise _UnreadError("falta dizer em que jogada do primeiro tempo")
    if not players and when == Swap():
        raise _UnreadError("falta dizer quem sai, ou com quantos PC")
    if when == Swap() or (not players and when.pc is None):
        when = when._replace(pc=TIRED_PC)
    size = max(len(leaving), len(entering), 1)
    pairs = zip(leaving or [None] * size, entering or [None] * size, strict=True)
    swaps = (when._replace(leaving=out, entering=into) for out, into in pairs)
    return plan._replace(swaps=(*plan.swaps, *swaps))


def _with_clause(plan: Plan, clause: Clause, team: TeamState) -> Plan:
    if "style" in clause.topics:
        return _with_style(plan, clause)
    if clause.topics == {"swap"}:
        return _with_swaps(plan, clause, team)
    if clause.topics == {"spared"}:
        return plan._replace(spared=plan.spared + _named(clause, TOPICS["spared"]))
    if not clause.topics or not clause.topics <= {"shots", "penalties"}:
        raise _UnreadError("não é sobre chutes, pênaltis, estilo, quem poupar nem substituições")
    takers = _named(clause, FALLBACK, SET_PIECES, RANKS)
    if "shots" in clause.topics:
        plan = plan._replace(shooters=tuple(dict.fromkeys(plan.shooters + takers)))
    if "penalties" in clause.topics:
        plan = plan._replace(penalty_takers=tuple(dict.fromkeys(plan.penalty_takers + takers)))
    return plan


def _with_line(plan: Plan, text: str, squad: Squad) -> Plan:
    if len(text) > MAX_LENGTH:
        raise _UnreadError(f"passa de {MAX_LENGTH} caracteres")
    found = list(_clauses(text, squad))
    # Beside an order, a sentence about nobody and nothing is small talk.
    orders = [c for c in found if c.topics or c.players or c.when != Swap() or NEVER.search(c.rest)]
    for clause in orders or [Clause()]:
        plan = _with_clause(plan, clause, squad.team)
    return plan


def has_a_cue(words: list[str]) -> bool:
    """A sheet's line with none is no standing order."""
    text = " ".join(SHORT_FORMS.get(word, word) for word in words)
    return any(pattern.search(text) for pattern in CUES)


def read(lines: Iterable[str], team: TeamState) -> tuple[Plan, list[tuple[str, str]]]:
    """And the lines that were not understood, each with its cause."""
    plan, squad, unread = Plan(), Squad(team), []
    for count, text in enumerate(lines, 1):
        try:
            if count > MAX_LINES:
                raise _UnreadError(f"valem só as {MAX_LINES} primeiras linhas de instruções")
            plan = _with_line(plan, text, squad)
        except _UnreadError as error:
            unread.append((text, str(error)))
    return plan, unread


def over(old: Plan, new: Plan) -> Plan:
    """Each subject that `new` speaks of replaces the old word on it."""
    if new.swaps or new.never_substitute:
        old = old._replace(swaps=(), never_substitute=False)
    if new.style:
        old = old._replace(crosses=False)
    return old._replace(**{name: value for name, value in new._asdict().items() if value})
