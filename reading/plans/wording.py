"""The words of standing orders, as patterns over folded text. `@3` stands for a player."""

import re

from ...rules.plan import Standing, Style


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
# A sheet's line with none of these is no standing order.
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
