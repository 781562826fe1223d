"""A match from its opening to its final whistle, its tie to the forum, and its records."""

from pathlib import Path
from typing import Annotated, NamedTuple

from ...match.notes import Notes
from ...match.standing_in import Until
from ...reading import deadlines, plans, values
from ...reading.errors import InputError, quoted
from ...reading.names import Names
from ...reading.people import WhoIsWho
from ...reading.thread.addresses import topic_at
from ...rules.orders import (
    EndOrder,
    ExtraTimeOrder,
    HalftimeOrder,
    KickoffOrder,
    PlanOrder,
    ShootoutOrder,
    TossOrder,
)
from ...rules.plan import Plan
from ...service import table
from ...service.press import Outcome, Press
from ...service.table import Proof, Table
from ...service.workspace import Workspace
from ...templates.documents import overview
from .options import (
    DiceOptions,
    MatchOption,
    OrderOptions,
    PlainPostOptions,
    PostOptions,
    ProofOption,
    RecordOptions,
    RulesOption,
    SideArgument,
    argument,
    chosen_source,
    entry_number,
    flag,
    option,
)

RollerOption = Annotated[
    str | None,
    option("roller/rolador", "NICK", "A conta pela qual o fórum publica as rolagens de dados."),
]
DeadlineOption = Annotated[
    str | None,
    option("deadline/prazo", "HORAS", "Quanto tempo cada técnico tem para a ordem; 0 é sem prazo."),
]


def roller_in(typed: str | None) -> str:
    if typed is not None and not values.label(typed, "--rolador"):
        raise InputError("--rolador veio sem o apelido da conta.")
    return values.label(typed or "", "--rolador")


def deadline_in(typed: str | None) -> int | None:
    return None if typed is None else deadlines.seconds(typed, "--prazo")


class TopicOptions(NamedTuple):
    topic: Annotated[
        str | None,
        option("topic/topico", "ENDEREÇO", "O tópico da partida; qualquer página dele serve."),
    ] = None
    deadline: DeadlineOption = None
    roller: RollerOption = None

    def over(self, league: Notes) -> Notes:
        deadline = deadline_in(self.deadline)
        return Notes(
            WhoIsWho(roller_in(self.roller) or league.who.roller),
            "" if self.topic is None else topic_at(self.topic).page(),
            league.deadline if deadline is None else deadline,
        )


def new(
    home: Annotated[str, argument("FICHA-CASA", "A ficha do time da casa.", "sheet")],
    away: Annotated[str, argument("FICHA-FORA", "A ficha do visitante.", "sheet")],
    options: RecordOptions,
    post: PostOptions,
    forum: TopicOptions,
    kickoff: Annotated[
        str | None,
        option(
            "kickoff/saida", "TIME", "Quem dá a saída, sem sorteio: casa ou fora.", offer="side"
        ),
    ] = None,
    managers: Annotated[
        str | None,
        option(
            "managers/tecnicos",
            "NICK,NICK",
            "Os apelidos dos técnicos no fórum, o da casa primeiro. Sem isto, valem os das fichas.",
        ),
    ] = None,
    rules: RulesOption = None,
    sealed: Annotated[
        bool, flag("sealed/lacrada/selada", "Usa dados lacrados, que todos podem conferir no fim.")
    ] = False,
    proof: ProofOption = False,
) -> Outcome:
    """Abre uma partida e posta as escalações.

    As fichas e as regras da casa são copiadas para o arquivo da partida. Daí em diante, os
    comandos de lance dados nesta pasta só precisam dos nomes dos jogadores.

    Exemplos:
      narrador partida nova aurora cometa --tecnicos "Zé 10,Lari" --rolador Dados
      narrador partida nova cometa veteranos --prova --prazo 48 --partida semifinal.narrador
      narrador partida nova aurora trovoada --lacrada --partida final.narrador
    """
    nicknames = None if managers is None else values.nicknames([managers], "--tecnicos")
    return table.start(
        post.press(),
        (home, away),
        Proof(proof, sealed),
        forum.over(Notes()),
        managers=nicknames,
        kickoff=kickoff,
        rules=rules,
        file=options.match,
        dry_run=options.dry_run,
    )


def toss(dice: DiceOptions, options: OrderOptions, post: PostOptions) -> Outcome:
    """Sorteia a saída de bola.

    É um dado para o time da casa e um para o visitante, e de novo se der empate.

    Exemplo:
      narrador partida sorteio --dados 6,2
    """
    return options.play(post, lambda _names: TossOrder(), chosen_source(post.work, dice))


def kickoff(
    words: Annotated[list[str], argument("TIME", "casa, fora ou o nome do time.", "side")],
    options: OrderOptions,
    post: PostOptions,
) -> Outcome:
    """Registra quem dá a saída, se não for quem venceu o sorteio.

    Exemplo:
      narrador partida saida fora
    """
    return options.play(post, lambda names: KickoffOrder(names.side(" ".join(words))))


def halftime(options: OrderOptions, post: PostOptions) -> Outcome:
    """Encerra o primeiro tempo; todos recuperam 2 PC.

    Exemplo:
      narrador partida intervalo
    """
    return options.play(post, lambda _names: HalftimeOrder())


def extra_time(options: OrderOptions, post: PostOptions) -> Outcome:
    """Encerra o segundo tempo e abre a prorrogação.

    São dois tempos curtos, cada um com um terço das jogadas de um tempo normal. Entre os dois,
    use narrador partida intervalo.

    Exemplo:
      narrador partida prorrogacao
    """
    return options.play(post, lambda _names: ExtraTimeOrder())


def shootout(options: OrderOptions, post: PostOptions) -> Outcome:
    """Abre a disputa de pênaltis, em qualquer altura do jogo.

    O time da casa cobra primeiro. Cada cobrança é um narrador chute JOGADOR, com dois dados.
    Decidida a disputa, use narrador partida fim.

    Exemplo:
      narrador partida penaltis
    """
    return options.play(post, lambda _names: ShootoutOrder())


def end(options: OrderOptions, post: PostOptions) -> Outcome:
    """Dá o apito final e posta o resumo do jogo.

    Com dados lacrados, revela o segredo, e isso não se desfaz.

    Exemplo:
      narrador partida fim
    """
    return options.play(post, lambda _names: EndOrder())


def walkover(
    words: Annotated[list[str], argument("VENCEDOR", "casa, fora ou o nome do time.", "side")],
    options: OrderOptions,
    post: PostOptions,
) -> Outcome:
    """Encerra a partida por W.O., com 3 x 0 para o time que ficou.

    Com dados lacrados, revela o segredo, e isso não se desfaz.

    Exemplo:
      narrador partida wo casa
    """
    return options.play(post, lambda names: EndOrder(names.side(" ".join(words))))


def managers(
    options: RecordOptions,
    post: PostOptions,
    words: Annotated[
        list[str] | None,
        argument("NICK NICK", "Os apelidos no fórum, o do técnico da casa primeiro."),
    ] = None,
    roller: RollerOption = None,
) -> Outcome:
    """Registra ou troca os apelidos dos técnicos no fórum, e a conta que publica os dados.

    É por eles que o programa sabe de quem é cada ordem e cada dado. Ponha entre aspas o apelido
    que tiver espaço. Em uma liga, valem também para os próximos jogos.

    Exemplos:
      narrador partida tecnicos "Zé 10" Lari
      narrador partida tecnicos --rolador Dados
    """
    nicknames = values.nicknames(words or [], "Técnicos") if words or roller is None else None
    return options.table(post).set_people(nicknames, roller_in(roller))


def topic(
    work: Workspace,
    options: RecordOptions,
    address: Annotated[
        str | None, argument("ENDEREÇO", "Qualquer página do tópico; nenhum tira o que havia.")
    ] = None,
    deadline: DeadlineOption = None,
) -> Outcome:
    """Liga a partida ao seu tópico no fórum, e dá o prazo das ordens. Sem nada, só os mostra.

    Com um tópico, narrador ler e a mesa buscam as ordens sozinhos, como um visitante.

    Exemplos:
      narrador partida topico https://meu.forumeiros.com/t12-aurora-x-cometa
      narrador partida topico --prazo 48
    """
    if address is not None:
        address = (
            "" if values.look_up(address, values.VALUES["nobody"]) else topic_at(address).page()
        )
    at = Table(Press(work), options.match, dry_run=options.dry_run)
    return at.follow(address, deadline_in(deadline))


def nickname(
    work: Workspace,
    options: RecordOptions,
    name: Annotated[
        str | None, argument("APELIDO", "Como o técnico escreve. Sem isto, lista os guardados.")
    ] = None,
    player: Annotated[
        list[str] | None, argument("JOGADOR", "De quem é o apelido.", "player")
    ] = None,
    forget: Annotated[bool, flag("forget/esquecer", "Esquece o apelido.")] = False,
) -> Outcome:
    """Ensina, lista ou esquece os apelidos que os técnicos dão aos jogadores.

    O comando ler pergunta por um nome que não conhece, e guarda a resposta aqui e na liga.

    Exemplos:
      narrador partida apelido R10 Paulo
      narrador partida apelido R10 --esquecer
    """
    if (name is not None or forget) and (not name or bool(player) == forget):
        raise InputError("Diga o apelido e, depois dele, o jogador ou --esquecer.")
    at = Table(Press(work), options.match, dry_run=options.dry_run)
    return at.nickname(name and values.label(name, "Apelido"), " ".join(player or ()))


def phrase(
    words: Annotated[list[str], argument("TEXTO", "A frase que o técnico postou.")],
    options: RecordOptions,
    post: PostOptions,
) -> Outcome:
    """Registra a frase de um técnico, que entra nos dados lacrados.

    Só vale antes do primeiro dado. Use uma vez para cada técnico.

    Exemplo:
      narrador partida frase "Hoje tem gol do Mateus" --partida final.narrador
    """
    return options.table(post).add_phrase(values.label(" ".join(words), "A frase"))


def plan(
    side: SideArgument,
    options: OrderOptions,
    post: PostOptions,
    words: Annotated[
        list[str] | None, argument("TEXTO", "As instruções, nas palavras do técnico.")
    ] = None,
    clear: Annotated[
        bool, flag("clear/limpar", "Apaga antes todas as instruções do time.")
    ] = False,
) -> Outcome:
    """Mostra ou muda as instruções de um time para o técnico automático.

    Elas dizem quem chuta, quem cobra pênaltis, o estilo (cauteloso, normal ou ofensivo), quem
    poupar e quando substituir. Só muda o assunto de que o texto fala.

    Exemplos:
      narrador partida instrucoes casa
      narrador partida instrucoes casa "Pênaltis: Paulo. Sai Jorge, entra Fabinho no intervalo"
    """

    def order(names: Names) -> PlanOrder:
        team, rest = names.leading_side([side, *(words or ())])
        squad = names.game.team(team)
        # Quoted one by one they are lines; bare words make one.
        text = ("\n" if all(" " in word for word in rest) else " ").join(rest)
        read, unread = plans.read(filter(str.strip, text.splitlines()), squad)
        for line, cause in unread:
            raise InputError(f"Não entendi {quoted(line, 90)}: {cause}. Nada mudou.")
        return PlanOrder(team, plans.over(Plan() if clear else squad.plan, read))

    if words or clear:
        return options.play(post, order)
    return Table(post.press(), options.match).plan(side)


def auto(
    options: RecordOptions,
    post: PostOptions,
    until: Annotated[
        str,
        option(
            "until/ate", "QUANDO", "Até onde jogar: lance (o padrão), tempo ou fim.", offer="until"
        ),
    ] = "action",
) -> Outcome:
    """Põe o técnico automático para jogar pelos dois times.

    Com --ate tempo, vai até o intervalo ou, no último tempo, até a hora do apito. Com --ate fim,
    dá também o apito final. Cada lance é um registro comum, que pode ser desfeito. Para jogar
    por um time só, use --auto no comando do lance. Veja como ele escolhe: narrador regra
    técnico automático.

    Exemplos:
      narrador automatico
      narrador automatico --ate fim
    """
    return options.table(post).stand_in(Until(values.choice(until, "until", "--ate")))


def undo(
    options: RecordOptions,
    post: PostOptions,
    entry: Annotated[
        str | None,
        option("entry/registro", "N", "Anula o registro N e todos os que vieram depois."),
    ] = None,
) -> Outcome:
    """Anula o último registro da partida e posta a anulação.

    Pode repetir até voltar à abertura. O histórico guarda o que foi anulado. Os deslocamentos
    ou as substituições de um mesmo comando são anulados juntos.

    Exemplo:
      narrador desfazer
    """
    return options.table(post).undo(entry_number(entry, "--registro"))


def status(post: PostOptions, match: MatchOption = None) -> Outcome:
    """Mostra o placar, a bola, o PC de todos e de quem é a vez.

    Para postar, use --copiar ou --formato bbcode.

    Exemplo:
      narrador partida situacao
    """
    return Table(post.press(), match).status()


def log(post: PlainPostOptions, match: MatchOption = None) -> Outcome:
    """Lista tudo o que aconteceu na partida, com o comando de cada registro.

    Os lances anulados e os corrigidos vêm marcados.

    Exemplo:
      narrador partida historico --formato texto
    """
    return Table(post.press(), match).log()


def list_(
    post: PlainPostOptions,
    folder: Annotated[str, argument("PASTA", "Onde procurar. O padrão é a pasta atual.")] = ".",
) -> Outcome:
    """Lista as partidas da pasta, com o placar e de quem é a vez.

    Exemplo:
      narrador partida lista
    """
    return post.press().report(overview.list_of_matches(table.listed(post.work, Path(folder))))


def post(
    post: PlainPostOptions,
    last: Annotated[
        str | None, option("last/ultimos", "N", "Junta os N últimos posts em um só.")
    ] = None,
    entry: Annotated[
        str | None, option("entry/registro", "N", "O post do registro N, já com as correções.")
    ] = None,
    match: MatchOption = None,
) -> Outcome:
    """Mostra de novo o último post da partida, sem rolar nada.

    Exemplos:
      narrador repostar --registro 1
      narrador repostar --ultimos 2
    """
    if last is not None and entry is not None:
        raise InputError("Use --ultimos ou --registro, e não os dois.")
    count, number = entry_number(last, "--ultimos"), entry_number(entry, "--registro")
    return Table(post.press(), match).repost(last=count, entry=number)
