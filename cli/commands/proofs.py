"""Checking a match by its thread, and rebuilding one from it."""

from typing import Annotated

from ...reading.errors import InputError
from ...reading.words import sentence
from ...service import proofs
from ...service.press import Outcome
from ..console.dialogue import BY_NUMBER, Dialogue, Question, Reply, pick
from .options import (
    LeagueOption,
    PlainPostOptions,
    PostOptions,
    RecordOptions,
    RoundOption,
    argument,
    flag,
    option,
)

_MOST_SHOWN = 5
_NarratorOption = Annotated[
    str | None,
    option(
        "narrator/narrador",
        "APELIDO",
        "Só valem os posts desta conta, ou destas, com vírgula. Sem isto, o tópico diz quem narra.",
    ),
]


def verify(
    file: Annotated[
        list[str],
        argument(
            "TÓPICO",
            "O endereço do tópico, as páginas salvas, o texto copiado ou o arquivo da partida.",
        ),
    ],
    post: PlainPostOptions,
    roller: Annotated[
        str | None,
        option(
            "roller/rolador", "APELIDO", "A conta pela qual o fórum publica as rolagens de dados."
        ),
    ] = None,
    narrator: _NarratorOption = None,
) -> Outcome:
    """Refaz a partida pelas linhas de prova, e confere os posts, as contas e os dados.

    Basta o endereço do tópico. Se o fórum é fechado a visitantes, salve todas as páginas
    (Ctrl+S). O texto copiado também serve, mas não prova quem postou o quê. Sai com 0 se tudo
    confere, 1 se algo falha ou não há o que conferir, e 3 se nada falha, mas há o que não dá para
    conferir.

    Exemplos:
      narrador verificar topico.txt
      narrador verificar topico.txt --rolador Dados
    """
    if post.output.format is None and not post.output.copy and post.work.front.has_screen:
        post = post._replace(output=post.output._replace(format="text"))
    return proofs.verify(post.press(), file, narrators=narrator, roller=roller)


def restore(
    thread: Annotated[
        list[str],
        argument("TÓPICO", "O endereço do tópico, as páginas salvas ou o texto copiado dele."),
    ],
    options: RecordOptions,
    post: PostOptions,
    league: LeagueOption = None,
    round_: RoundOption = None,
    narrator: _NarratorOption = None,
    yes: Annotated[
        bool, flag("yes/sim", "Aceita, sem perguntar, uma troca de narrador ou outra ressalva.")
    ] = False,
) -> Reply:
    """Refaz uma partida perdida a partir das linhas de prova do tópico.

    Não precisa das fichas, mas precisa do tópico inteiro, desde a abertura. Vale para as
    partidas abertas com --prova ou --lacrada. O segredo dos dados lacrados não volta, e a
    partida segue com outros dados. Poste o aviso que este comando escreve. Se ela era de uma liga
    desta pasta, ou da que --liga aponta, volta a contar para ela.

    Exemplo:
      narrador partida restaurar topico.txt --partida nova.narrador
    """
    found = proofs.Restoration(post.press(), thread, options.match, narrator)
    if yes or options.dry_run or not found.to_confirm:
        return found.store(league, round_, dry_run=options.dry_run)
    doubts = " ".join(map(sentence, found.to_confirm[:_MOST_SHOWN]))
    if not post.work.front.can_ask or found.press.format == "json":
        raise InputError(
            f"{doubts} Nada foi gravado. Para restaurar assim mesmo, use --sim; para valerem só "
            "os posts de uma conta, --narrador APELIDO."
        )

    def confirm() -> Dialogue:
        answers = ["Restaurar assim mesmo", "Não restaurar"]
        if (yield from pick(Question(BY_NUMBER, doubts, answers))):
            return None
        return lambda front: found.later(front).store(league, round_)

    return confirm()
