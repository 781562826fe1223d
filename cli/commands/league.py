"""A league: its games, its posts and its organisation."""

from functools import partial
from typing import Annotated, NamedTuple

from ...league import draw
from ...league.records import Draw, Regulations, System, Tiebreak
from ...reading import values
from ...reading.errors import InputError
from ...reading.results import score
from ...reading.values import VALUES
from ...rules.field import Side
from ...rules.orders import Card
from ...service import competition
from ...service.competition import Competition, Details, Pair
from ...service.press import Outcome
from ...service.table import Proof
from .match import DeadlineOption, TopicOptions, deadline_in
from .options import (
    MAX_BUDGET,
    DryRunFlag,
    LeagueOption,
    OrderOptions,
    PostOptions,
    ProofOption,
    RoundOption,
    RulesOption,
    argument,
    flag,
    option,
    seed_of,
)

Many = list[str] | None
PairArgument = Annotated[list[str], argument("CASA FORA", "Os dois times, o da casa primeiro.")]


class LeagueOptions(NamedTuple):
    league: LeagueOption = None
    dry_run: DryRunFlag = False

    def competition(self, post: PostOptions) -> Competition:
        return Competition(post.press(), self.league, dry_run=self.dry_run)


_REGULATIONS = "Regulamento"


class RegulationOptions(NamedTuple):
    tiebreaks: Annotated[
        str | None,
        option(
            "tiebreaks/desempate",
            "A,B",
            "A ordem dos desempates. O padrão é vitorias,saldo,gols,confronto,cartoes.",
            _REGULATIONS,
        ),
    ] = None
    red_ban: Annotated[
        str | None,
        option(
            "red-ban/suspensao-vermelho",
            "N",
            "Jogos de suspensão por vermelho. O padrão é 1.",
            _REGULATIONS,
        ),
    ] = None
    yellow_limit: Annotated[
        str | None,
        option(
            "yellow-limit/amarelos",
            "N",
            "Amarelos que suspendem. O padrão é 3; 0 desliga.",
            _REGULATIONS,
        ),
    ] = None
    budget: Annotated[
        str | None,
        option(
            "budget/orcamento",
            "N",
            "Teto de HA + CE + PC de cada ficha; 0 tira o teto.",
            _REGULATIONS,
        ),
    ] = None

    def over(self, old: Regulations) -> Regulations:
        if self.tiebreaks is not None:
            words = self.tiebreaks.replace(",", " ").split()
            named = tuple(
                Tiebreak(values.choice(word, "tiebreak", "--desempate")) for word in words
            )
            if not named or len(set(named)) < len(named):
                raise InputError("--desempate: cite cada critério uma vez, como em saldo,gols.")
            old = old._replace(tiebreaks=named)
        if self.red_ban is not None:
            old = old._replace(red_ban=values.integer(self.red_ban, "--suspensao-vermelho", 0, 99))
        if self.yellow_limit is not None:
            old = old._replace(yellow_limit=values.integer(self.yellow_limit, "--amarelos", 0, 99))
        if self.budget is not None:
            old = old._replace(
                budget=values.integer(self.budget, "--orcamento", 0, MAX_BUDGET) or None
            )
        return old


_SHAPE = "Formato"


class Shape(NamedTuple):
    system: Annotated[
        str,
        option(
            "system/sistema",
            "SISTEMA",
            "turno (o padrão), returno, copa ou grupos.",
            _SHAPE,
            "system",
        ),
    ] = "single"
    legs: Annotated[
        str | None,
        option("legs/maos", "N", "Na copa e nos grupos: 1 jogo, ou 2, ida e volta.", _SHAPE),
    ] = None
    groups: Annotated[str | None, option("groups/grupos", "N", "Quantos grupos.", _SHAPE)] = None
    advancing: Annotated[
        str | None,
        option("advancing/classificados", "N", "Quantos times passam em cada grupo.", _SHAPE),
    ] = None
    seed: Annotated[
        str | None, option("seed/semente", "N", "Com a mesma semente, o sorteio é o mesmo.", _SHAPE)
    ] = None
    in_order: Annotated[
        bool,
        flag("in-order/na-ordem", "Sem sorteio: as primeiras fichas são cabeças de chave.", _SHAPE),
    ] = False


def _draw(shape: Shape, system: System, teams: int) -> Draw:
    if system is not System.GROUPS and (shape.groups or shape.advancing):
        raise InputError("--grupos e --classificados só se usam com --sistema grupos.")
    if system in (System.SINGLE, System.DOUBLE) and shape.legs:
        raise InputError("--maos só se usa em copa ou grupos. Para ida e volta: --sistema returno.")
    if shape.in_order and shape.seed:
        raise InputError("Use --semente ou --na-ordem, e não os dois.")
    seed = None if shape.in_order else seed_of(shape.seed)
    legs = values.integer(shape.legs or "1", "--maos", 1, 2)
    if system is not System.GROUPS:
        return draw.draw(system, teams, seed, legs)
    groups = values.integer(
        shape.groups or str(draw.usual_groups(teams)), "--grupos", 1, teams // 2
    )
    typed = shape.advancing or str(draw.usual_advancing(teams, groups))
    advancing = values.integer(typed, "--classificados", 2 if groups == 1 else 1, teams // groups)
    return draw.draw(system, teams, seed, legs, groups, advancing)


def _is_none(word: str) -> bool:
    return bool(values.look_up(word, VALUES["nobody"]))


def new(
    name: Annotated[str, argument("NOME", "O nome da liga, entre aspas se tiver espaço.")],
    sheets: Annotated[list[str], argument("FICHA", "As fichas dos times, de 2 a 64.", "sheet")],
    shape: Shape,
    regulation: RegulationOptions,
    options: LeagueOptions,
    post: PostOptions,
    rules: RulesOption = None,
    deadline: DeadlineOption = None,
) -> Outcome:
    """Abre uma liga, sorteia os jogos e posta a tabela.

    As fichas e as regras da casa são copiadas para o arquivo da liga.

    Exemplo:
      narrador liga nova "Taça do Fórum" aurora cometa trovoada veteranos --sistema returno
    """
    system = System(values.choice(shape.system, "system", "--sistema"))
    return competition.found(
        post.press(),
        values.label(name, "O nome"),
        sheets,
        system,
        partial(_draw, shape, system),
        regulation.over(Regulations()),
        rules=rules,
        deadline=deadline_in(deadline) or 0,
        file=options.league,
        dry_run=options.dry_run,
    )


def play(
    words: PairArgument,
    options: OrderOptions,
    post: PostOptions,
    forum: TopicOptions,
    league: LeagueOption = None,
    round_: RoundOption = None,
    sealed: Annotated[bool, flag("sealed/lacrada/selada", "Usa dados lacrados.")] = False,
    proof: ProofOption = False,
) -> Outcome:
    """Abre a partida de um jogo da liga, sem quem está suspenso.

    Narre-a como qualquer outra. No apito final, e a cada correção, o resultado, os gols e os
    cartões vão sozinhos para a liga.

    Exemplo:
      narrador liga jogar aurora cometa --partida jogo1.narrador
    """
    opened = Competition(post.press(), league, dry_run=options.dry_run)
    return opened.play(
        Pair(words, round_),
        Proof(proof, sealed),
        options.match,
        forum.over,
        override=options.override,
    )


def result(
    words: Annotated[list[str], argument("CASA FORA 2x1", "Os dois times e o placar.")],
    options: LeagueOptions,
    post: PostOptions,
    goal: Annotated[Many, option("goal/gol", "NOME", "Quem marcou; repita a cada gol.")] = None,
    card: Annotated[
        Many, option("card/cartao", "NOME=COR", "amarelo ou vermelho; pode repetir.")
    ] = None,
    shootout: Annotated[
        str | None, option("shootout/penaltis", "4x3", "A disputa de pênaltis.")
    ] = None,
    round_: RoundOption = None,
    override: Annotated[
        bool, flag("override/forcar/liberar", "Troca o resultado que o jogo já tem.")
    ] = False,
) -> Outcome:
    """Registra o resultado de um jogo narrado em outro lugar.

    Com --forcar, ficam os gols e os cartões que você não trocar. Para tirá-los, use --gol nenhum
    ou --cartao NOME=nenhum.

    Exemplos:
      narrador liga resultado aurora cometa 2x1 --gol Mateus --gol Paulo --cartao Rui=amarelo
      narrador liga resultado aurora cometa 3x1 --forcar --cartao Rui=nenhum
    """
    kicks = None if shootout is None else score(shootout, "--penaltis")
    scorers = [name for name in goal or () if not _is_none(name)]
    cards = [
        (name, None if _is_none(colour) else Card(values.choice(colour, "card", "--cartao")))
        for name, colour in (
            values.assignment(text, "--cartao", "Rui=amarelo") for text in card or ()
        )
    ]
    details = Details(scorers, cards, kicks, clears_goals=scorers != (goal or []))
    return options.competition(post).result(Pair(words, round_), details, override=override)


def results(
    file: Annotated[str, argument("ARQUIVO", "Um jogo por linha; - é a entrada padrão.")],
    options: LeagueOptions,
    post: PostOptions,
    override: Annotated[
        bool, flag("override/forcar/liberar", "Troca os resultados que já existem.")
    ] = False,
) -> Outcome:
    """Registra vários resultados de um arquivo: todos, ou nenhum.

    Cada linha é como São Paulo 2 x 1 Atlético-MG. Títulos de rodada, datas e jogos já
    registrados com o mesmo placar podem ficar.

    Exemplo:
      narrador liga resultados resultados.txt
    """
    return options.competition(post).results(file, override=override)


def walkover(
    words: PairArgument,
    winner: Annotated[
        str, option("winner/vencedor", "TIME", "Quem vence: o nome, casa, fora ou nenhum.")
    ],
    options: LeagueOptions,
    post: PostOptions,
    round_: RoundOption = None,
    override: Annotated[
        bool, flag("override/forcar/liberar", "Troca o resultado que o jogo já tem.")
    ] = False,
) -> Outcome:
    """Registra um W.O., com 3 x 0 para o vencedor.

    No W.O. duplo, os dois perdem, sem pontos nem gols; no mata-mata, nenhum avança.

    Exemplos:
      narrador liga wo aurora cometa --vencedor aurora
      narrador liga wo aurora veteranos --vencedor nenhum
    """
    side = values.look_up(winner, VALUES["side"])
    who = None if _is_none(winner) else Side(side) if side else winner
    return options.competition(post).walkover(Pair(words, round_), who, override=override)


def auto(
    options: LeagueOptions,
    post: PostOptions,
    words: Annotated[list[str] | None, argument("CASA FORA", "Os dois times de um jogo.")] = None,
    round_: Annotated[
        str | None, option("round/rodada", "N", "A rodada ou a fase a jogar.")
    ] = None,
    everything: Annotated[
        bool, flag("all/tudo", "Todos os jogos que faltam, até o título.")
    ] = False,
) -> Outcome:
    """Põe o técnico automático para jogar um jogo, uma rodada ou o resto da liga.

    A liga guarda o placar e os gols. Para ter também os lances, abra o jogo com liga jogar e use
    narrador automatico --ate fim.

    Exemplo:
      narrador liga automatico aurora cometa
    """
    if (bool(words) or round_ is not None) == everything:
        raise InputError("Diga os dois times, ou use --rodada N, ou --tudo.")
    return options.competition(post).stand_in(Pair(words or (), round_))


def fixtures(
    post: PostOptions,
    number: Annotated[str | None, option("round/rodada", "N", "Só os jogos dessa rodada.")] = None,
    league: LeagueOption = None,
) -> Outcome:
    """Mostra os jogos, com os resultados até aqui e o chaveamento da copa.

    Exemplo:
      narrador liga jogos --rodada 1
    """
    return Competition(post.press(), league).fixtures(number)


def round_(
    post: PostOptions,
    number: Annotated[
        str | None, argument("N", "A rodada. O padrão é a última que teve jogo.")
    ] = None,
    league: LeagueOption = None,
) -> Outcome:
    """Faz o post da rodada: resultados, tabela, artilharia, suspensões e próximos jogos.

    Exemplo:
      narrador liga rodada
    """
    return Competition(post.press(), league).round(number)


def table(
    post: PostOptions,
    csv: Annotated[
        str | None, option("csv", "ARQUIVO", "Também grava a tabela em CSV, para o Excel.")
    ] = None,
    league: LeagueOption = None,
) -> Outcome:
    """Mostra a classificação, com os últimos jogos e o que decidiu cada empate.

    Exemplo:
      narrador liga classificacao --csv tabela.csv
    """
    return Competition(post.press(), league).table(csv)


def scorers(post: PostOptions, league: LeagueOption = None) -> Outcome:
    """Mostra a artilharia.

    Exemplo:
      narrador liga artilharia
    """
    return Competition(post.press(), league).scorers()


def absences(post: PostOptions, league: LeagueOption = None) -> Outcome:
    """Mostra quantas vezes o técnico automático teve de jogar por cada técnico.

    Exemplo:
      narrador liga ausencias
    """
    return Competition(post.press(), league).absences()


def suspensions(post: PostOptions, league: LeagueOption = None) -> Outcome:
    """Mostra quem tem suspensão a cumprir, e quem está a um amarelo dela.

    Exemplo:
      narrador liga suspensoes
    """
    return Competition(post.press(), league).suspensions()


def _points(words: list[str], reason: str, sign: int) -> tuple[str, int, str]:
    points, why = values.integer(words[-1], "Pontos", 1), values.label(reason, "--motivo")
    if not why:
        raise InputError("--motivo veio vazio. Diga por que os pontos do time mudam.")
    return " ".join(words[:-1]), sign * points, why


def deduct(
    words: Annotated[list[str], argument("TIME PONTOS", "O time e quantos pontos ele perde.")],
    reason: Annotated[str, option("reason/motivo", "TEXTO", "O motivo, que sai na classificação.")],
    options: LeagueOptions,
    post: PostOptions,
) -> Outcome:
    """Tira pontos de um time, com o motivo à vista de todos.

    Exemplo:
      narrador liga punir cometa 3 --motivo "Escalação irregular"
    """
    return options.competition(post).deduct(*_points(words, reason, +1))


def refund(
    words: Annotated[list[str], argument("TIME PONTOS", "O time e quantos pontos ele recupera.")],
    reason: Annotated[str, option("reason/motivo", "TEXTO", "O motivo, que sai na classificação.")],
    options: LeagueOptions,
    post: PostOptions,
) -> Outcome:
    """Devolve pontos que um time perdeu com liga punir.

    Exemplo:
      narrador liga devolver cometa 3 --motivo "Recurso aceito"
    """
    return options.competition(post).deduct(*_points(words, reason, -1))


def withdraw(
    words: Annotated[list[str], argument("TIME", "O time que desistiu.")],
    options: LeagueOptions,
    post: PostOptions,
) -> Outcome:
    """Registra a desistência de um time, que perde por W.O. os jogos que faltam.

    Exemplo:
      narrador liga retirar veteranos
    """
    return options.competition(post).withdraw(" ".join(words))


def sheet(
    words: Annotated[list[str], argument("TIME FICHA", "O time e a ficha nova.", "sheet")],
    options: LeagueOptions,
    post: PostOptions,
    same: Annotated[
        list[str] | None,
        option(
            "same/mesmo/mesma",
            "ANTES=AGORA",
            'É a mesma pessoa, como em "Juca=Juca Silva"; pode repetir.',
        ),
    ] = None,
    new: Annotated[
        list[str] | None,
        option(
            "new/novo/nova", "NOME", "É outra pessoa, apesar do nome ou da camisa; pode repetir."
        ),
    ] = None,
) -> Outcome:
    """Troca a ficha de um time, para os jogos que ainda não foram abertos.

    Gols, cartões e suspensões seguem cada pessoa. Se a ficha não deixa claro quem é quem, nada
    é gravado até você dizer, com --mesmo ou --novo. Se ela dá outro nome ao time, vale o novo.

    Exemplos:
      narrador liga elenco aurora aurora
      narrador liga elenco cometa cometa --mesmo Rui=Rui --novo Yuri
    """
    pairs = [values.assignment(text, "--mesmo", "Juca=Juquinha") for text in same or ()]
    return options.competition(post).new_sheet(" ".join(words[:-1]), words[-1], pairs, new or ())


def set_(
    regulation: RegulationOptions,
    options: LeagueOptions,
    post: PostOptions,
    deadline: DeadlineOption = None,
) -> Outcome:
    """Mostra ou muda o regulamento: desempates, suspensões, orçamento e prazo.

    A mudança vale para a liga inteira, desde a primeira rodada. O prazo vale para os jogos que
    forem abertos daqui em diante.

    Exemplo:
      narrador liga regulamento --desempate confronto,saldo,gols --amarelos 2
    """
    opened = options.competition(post)
    if regulation == RegulationOptions() and deadline is None:
        return opened.regulations()
    return opened.regulate(regulation.over, deadline_in(deadline))


def undo(options: LeagueOptions, post: PostOptions) -> Outcome:
    """Anula o último registro da liga.

    Se ele abriu uma partida, o arquivo dela fica onde está e deixa de contar.

    Exemplo:
      narrador liga desfazer
    """
    return options.competition(post).undo()
