"""Turns errors into the message and the exit code that the narrator gets."""

from ..match import sources
from ..match.entries import Undo
from ..match.errors import (
    BlockedAmendmentError,
    NoSuchEntryError,
    NotAmendableError,
    Refusal,
    RefusedError,
)
from ..match.sources import MissingDieError
from ..match.store import errors as store
from ..reading import breaches, names, words
from ..reading.dice import pasted
from ..reading.errors import (
    BAD_PATH,
    InputError,
    OutputError,
    did_you_mean,
    os_cause,
    quoted,
)
from ..reading.tags import UnbalancedProseError
from ..reading.thread.posts import UnknownLayoutError
from ..reading.words import DICE, label, listing
from ..rules import movement
from ..rules.dice import Need
from ..rules.referee import Breach, IllegalOrderError, Reason
from ..rules.state import Action

_COMMANDS = {
    Action.TOSS: "narrador partida sorteio",
    Action.PLAY: "narrador ataque ou narrador roubada; chute e cruzamento se declaram antes, "
    "com --intencao",
    Action.SHOT: "narrador chute JOGADOR",
    Action.PENALTY: "narrador chute JOGADOR",
    Action.CROSS: "narrador cruzamento",
    Action.END: "narrador partida fim",
}
FIXES = {
    Reason.FINISHED: (
        "Para reabri-la, use narrador ajustar --proximo jogada ou, se os dados não eram lacrados, "
        "narrador desfazer."
    ),
    Reason.OUT_OF_TURN: "Use {command}.",
    Reason.NOT_ON_PITCH: "Em campo: {playing}.",
    Reason.NAMED_TWICE: "Cite cada nome uma vez só.",
    Reason.TOO_MANY: "Tire alguém da lista.",
    Reason.TOO_MANY_IN_BOX: "Tire alguém da lista.",
    Reason.EXHAUSTED: "(Ele/Ela) só volta a andar quando recuperar PC.",
    Reason.TOO_FAR: "Escolha um setor vizinho.",
    Reason.OUT_OF_REACH: "{able}",
    Reason.ALREADY_THERE: "Escolha outro.",
    Reason.CROSS_FROM: "Para cruzar, o ataque precisa estar em int-adv ou ga-adv.",
    Reason.NOT_THE_SHOOTER: "Pode finalizar: {shooters}.",
    Reason.SHOOTER_LEFT_OUT: "Cite-(o/a) entre os atacantes, ou escolha um deles.",
    Reason.NO_SHOT_DECLARED: "Tire --intencao ou --chutador.",
    Reason.OTHER_SHOT_KIND: "Tire --cabecada e --penalti: a partida já sabe qual é.",
    Reason.NO_KEEPER: "Diga quem vai para o gol com --goleir(o/a) NOME.",
    Reason.LACKS_POINTS: (
        "ME vêm de um duplo de 2 a 7 e se perdem no lance seguinte; os preços estão em: "
        "narrador regra me."
    ),
    Reason.NOT_HIS_BALL: "Para mover (um/uma) jogador(/a), use --jogador(/a) NOME.",
    Reason.BALL_IS_PLACED: "Mova alguém, com --jogador(/a) NOME, ou escolha outro movimento.",
    Reason.OFF_THE_FIELD: "",
    Reason.NO_PLAY_TO_FOUL: "Fora disso, diga quem a cometeu.",
    Reason.ALREADY_WHISTLED: "Para dar um cartão por ela, use --cartao.",
    Reason.LAST_PLAYER: "Se o jogo acabou, use narrador partida fim.",
    Reason.ALREADY_PLAYING: "Escreva primeiro quem sai e depois quem entra. No banco: {bench}.",
    Reason.MAY_NOT_RETURN: "No banco: {bench}.",
    Reason.NO_SUBS_LEFT: "",
    Reason.SHOOTER_LEAVING: "Resolva o chute antes da substituição.",
    Reason.ALREADY_STARTED: "Para trocar a posse, use narrador ajustar --bola.",
    Reason.NOBODY_NAMED: "Cite pelo menos um nome.",
    Reason.NO_SUCH_PLAYER: "",
    Reason.NOTHING_BOUGHT: "",
    Reason.BELOW_ZERO: "",
    Reason.NO_SUCH_FACE: "Confira os dados.",
    Reason.SECOND_HALF: "Use narrador partida fim, ou partida prorrogacao, ou partida penaltis.",
    Reason.FIRST_HALF: "Agora é narrador partida intervalo.",
    Reason.EXTRA_TIME_BEGUN: "Use narrador partida intervalo, partida penaltis ou partida fim.",
    Reason.IN_SHOOTOUT: "Use {command}.",
    Reason.SHOOTOUT_UNDECIDED: "Use {command}.",
    Reason.SHOOTOUT_DECIDED: "Use {command}.",
    Reason.KICKED_ALREADY: "Pode cobrar: {shooters}.",
    Reason.NO_SUCH_CARD: "Confira com: narrador partida situacao.",
}


def _able_to_reach(breach: Breach) -> str:
    game, team = breach.game, breach.game.team(breach.side)
    sector = game.ball.seen_by(breach.side)
    if movement.outfield_can_reach(team, sector):
        able = movement.within_reach(team, sector)
        return f"Quem alcança: {words.listing(label(team, i) for i in able)}."
    return "Ninguém da linha alcança a bola: no lance, cite um nome só, que joga de onde está."


def refusal(error: IllegalOrderError) -> str:
    breach, game = error.breach, error.breach.game
    fix = breaches.agreeing(FIXES[breach.reason], breach).format(
        **breaches.details(breach),
        command=_COMMANDS[game.owed],
        able=_able_to_reach(breach) if game.tracked else "",
    )
    overridable = error.overridable and game.tracked
    way_out = "Para valer mesmo assim, use --forcar; o post avisa." if overridable else ""
    return " ".join(filter(None, (breaches.cause(breach), fix, way_out)))


_SEE_THE_LOG = "Veja os números com: narrador partida historico"


def _blocked(error: BlockedAmendmentError) -> str:
    number, game, cause = error.entry.number, error.game, error.cause
    opening = f"Nada mudou. Com essa correção, o registro nº {number}"
    if isinstance(cause, MissingDieError):
        problem = f"precisaria de um dado que não tem: {DICE[cause.need]}."
    elif isinstance(cause, IllegalOrderError):
        problem = f"ficaria fora da regra. {breaches.cause(cause.breach)}"
    else:
        problem = f"não aconteceria: a bola estaria com {game.team(game.ball.side).name}."
    if error.is_target:
        return f"{opening} {problem} Role-o e repita o comando com todos os dados em --dados."
    return (
        f"{opening} ({error.entry.account.summary}) {problem} Para corrigir mesmo assim, use "
        f"narrador desfazer --registro {number}, e repita o comando."
    )


def _not_amendable(error: NotAmendableError) -> str:
    number, entry = error.number, error.entry
    if entry is None:
        return f"A partida não tem o registro nº {number}. {_SEE_THE_LOG}"
    if entry.versions:
        why = "já é uma correção: corrija o registro original"
    elif error.stands or isinstance(entry.deed, Undo):
        why = "é de outro tipo, e este comando não o corrige"
    else:
        why = "foi anulado"
    return f"O registro nº {number} ({entry.account.summary}) {why}. {_SEE_THE_LOG}"


def _about_amending(error: InputError) -> str | None:
    match error:
        case NoSuchEntryError():
            return f"A partida não tem o registro nº {error.number}: vai do 1 ao {error.last}."
        case NotAmendableError():
            return _not_amendable(error)
        case BlockedAmendmentError():
            return _blocked(error)
    return None


FAILED, REFUSED = 1, 2
REFUSALS = {
    Refusal.SEEDED_DICE: "--semente não vale em partida: quem a escolhe, escolhe os dados.",
    Refusal.SECRET_IS_OUT: (
        "O segredo desta partida já foi revelado, e qualquer um sabe os próximos dados. "
        "Role no fórum e use --dados ou --dados-de."
    ),
    Refusal.NOT_SEALED: (
        "Esta partida não tem dados lacrados. Isso se escolhe ao abri-la, com --lacrada."
    ),
    Refusal.EMPTY_PHRASE: "A frase precisa de letras ou números; emojis não sobrevivem no fórum.",
    Refusal.PHRASE_TOO_LATE: (
        "As frases só entram antes do primeiro dado, mesmo que ele tenha sido desfeito: "
        "outra frase mudaria todos os dados."
    ),
    Refusal.STALE_PROPOSAL: (
        "A partida mudou depois da leitura, e nada foi gravado. Leia o tópico de novo."
    ),
    Refusal.NOT_STANDING: (
        "Esse registro não existe, ou já foi anulado. Veja os números com narrador partida "
        "historico."
    ),
    Refusal.PHRASES_FIRST: (
        "Antes do primeiro dado lacrado, registre as duas frases com narrador partida frase."
    ),
    Refusal.SEALED_REHEARSAL: "Um ensaio mostraria os dados lacrados. Tire --ensaio.",
    Refusal.TIME_IS_UP: (
        "Não há mais o que jogar neste tempo. Use narrador partida fim, partida prorrogacao ou "
        "partida penaltis."
    ),
    Refusal.TIE_IS_LEVEL: (
        "O confronto de mata-mata está empatado, e a partida só acaba com um vencedor. Use "
        "narrador partida prorrogacao ou partida penaltis."
    ),
    Refusal.NOTHING_TO_UNDO: "Não há o que desfazer: a partida está na abertura.",
    Refusal.RESTORATION_IS_FINAL: (
        "A restauração não se desfaz. Para mudar um lance anterior a ela, use --corrigir ou "
        "narrador ajustar."
    ),
    Refusal.REVEAL_IS_FINAL: (
        "O segredo dos dados já foi revelado, e isso não se desfaz. Para corrigir o "
        "resultado, use narrador ajustar."
    ),
    Refusal.PHRASE_IS_FINAL: (
        "Depois do primeiro dado, as frases não se desfazem: isso mudaria todos os dados."
    ),
}
_OBSTACLES = {
    store.Obstacle.BUSY: "outro comando ou programa está usando o arquivo",
    store.Obstacle.DISK: "o disco está cheio ou falhou",
    store.Obstacle.PERMISSION: "falta permissão para gravar no arquivo ou na pasta",
}
_HANDS = {"attack": "--dados-ataque", "defense": "--dados-defesa", "shared": "--dados"}


def _unclear_player(error: names.UnclearPlayerError) -> str:
    game, typed = error.game, error.typed
    if not error.fits:
        return f"Não há {quoted(typed)} em {game.home.name} nem em {game.away.name}."
    fits = (f"{label(game.team(side), i)} ({game.team(side).name})" for side, i in error.fits)
    home, away = ("casa", "fora") if game.tracked else ("time", "adversario")
    return (
        f"{quoted(typed)} pode ser {listing(fits, 'ou')}. Escreva o nome inteiro, ou ponha o time "
        f"na frente: {home}:{typed} ou {away}:{typed}."
    )


def _about_names(error: InputError) -> str | None:
    match error:
        case names.UnknownPlayerError(typed=typed, team=team):
            guesses = did_you_mean([team.players[index].sheet.name for index in error.guesses])
            playing = listing(label(team, index) for index in team.on_pitch)
            return f"Não há {quoted(typed)} em {team.name}.{guesses} Em campo: {playing}."
        case names.AmbiguousPlayerError(typed=typed, team=team):
            return (
                f"{quoted(typed)} pode ser {listing((label(team, i) for i in error.fits), 'ou')}, "
                f"em {team.name}. Escreva o nome inteiro ou o número da camisa."
            )
        case names.OneOrManyError(words=words, team=team):
            return (
                f"{quoted(' '.join(words))} pode ser um nome só ou {len(words)} nomes de "
                f"{team.name}. Para um só, use aspas; para mais de um, vírgula."
            )
        case names.OtherTeamError(typed=typed, game=game, side=side):
            return (
                f"{quoted(typed)} é de {game.team(side.other).name}, mas aqui vão os "
                f"nomes de {game.team(side).name}, {error.role}."
            )
        case names.UnclearSideError(typed=typed, game=game):
            return (
                f"Não sei que time é {quoted(typed)}. "
                f"Use casa ({game.home.name}) ou fora ({game.away.name})."
            )
        case names.UnclearPlayerError():
            return _unclear_player(error)
    return None


def _missing_dice(error: MissingDieError, option: str) -> str:
    lack = f"Falta {DICE[error.need]}{', porque deu empate' if error.tie else ''}"
    if error.need is Need.LOOSE_ATTACK:
        return (
            f"{lack}: é o {error.place}º dado do lance, e o seguinte é o da defesa. Peça 1d8 a "
            f"cada time e repita o comando com os dois no fim de {option}."
        )
    return (
        f"{lack}: é o {error.place}º dado do lance. Role-o e repita o comando com ele no fim de "
        f"{option}."
    )


def _about_dice(error: InputError) -> str | None:
    match error:
        case sources.MissingDieError():
            option = (
                "--dados-de"
                if error.origin == "pasted" and error.hand == "shared"
                else _HANDS[error.hand]
            )
            return _missing_dice(error, option)
        case sources.ImpossibleFaceError(die=(sides, face)):
            return f"Um d{sides} vai de 1 a {sides}, e veio um {face}. Confira os dados."
        case sources.WrongDieError():
            return (
                f"A mensagem do fórum traz um d{error.rolled}, e o lance pede um d{error.needed}."
            )
        case pasted.NoRollError():
            return (
                f"Não achei nenhuma rolagem em {error.source}. Cole a mensagem do fórum, com "
                "linhas como 'D8' : 5, 5, 3. Dados com figura não são copiados como número; "
                "nesse caso, digite-os em --dados."
            )
        case pasted.OpenQuoteError():
            return (
                f"{error.source}: os dados {', '.join(str(die.face) for die in error.dice)} vêm "
                "depois de uma citação, e o texto copiado não mostra onde ela acaba. Dados citados "
                "não valem: copie só o post da rolagem, ou digite os dados em --dados."
            )
        case pasted.FacelessRollError():
            return (
                f"{error.source}: a rolagem {quoted(error.roll)} veio sem números que eu possa "
                "ler. Dados com figura não são copiados como número; digite-os em --dados."
            )
    return None


def _about_the_match(error: InputError) -> str | None:
    match error:
        case RefusedError():
            return REFUSALS[error.refusal]
        case store.UnreadableFileError():
            return (
                f"Não consegui abrir a {error.noun} {error.path}: {os_cause(error.error)}. "
                f"Uma {error.noun} se abre com: narrador {error.noun} nova."
            )
        case store.ForeignFileError():
            return (
                f"{error.path} não é uma {error.noun} do narrador, ou está danificado. "
                "Não mexi nele."
            )
        case store.NewerFileError():
            return (
                f"{error.path} é de uma versão mais nova do narrador (formato {error.found}; esta "
                f"lê até o {error.known}). Atualize o programa. Não mexi no arquivo."
            )
        case store.DamagedError():
            return (
                f"O arquivo da {error.noun} {error.path} está danificado. Não mexi nele; use uma "
                "cópia de segurança."
            )
        case store.TakenPathError():
            return (
                f"{error.path} já existe, e uma {error.noun} nova nunca apaga outro arquivo. "
                f"Escolha outro nome com --{error.noun}, ou use outra pasta."
            )
        case store.MissingFolderError():
            return f"A pasta {error.path} não existe."
    return None


def describe(error: Exception) -> tuple[str, int]:
    """The message and the exit code of any error at all."""
    return explain(error) or (
        f"Defeito do programa, e não seu ({type(error).__name__}: {error}). Para relatá-lo, "
        "repita o comando com a variável de ambiente NARRADOR_DEBUG=1.",
        FAILED,
    )


def explain(error: Exception) -> tuple[str, int] | None:
    """None for an error that is a defect of ours."""
    match error:
        case IllegalOrderError():
            return refusal(error), REFUSED
        case UnbalancedProseError():
            return (
                f"Na narração, a tag {error.tag} está sem par, fora de ordem ou dentro de tags "
                "demais. Corrija-a, ou tire --narrar-bbcode para que tudo saia como texto."
            ), REFUSED
        case UnknownLayoutError(asks_to_log_in=True):
            return (
                f"{error.source} traz a página de login, e nenhum post. Entre no fórum, abra o "
                "tópico e copie o texto dos últimos posts."
            ), REFUSED
        case UnknownLayoutError():
            return (
                f"{error.source} não é uma página de tópico que eu conheça; o fórum pode ter um "
                "visual próprio. Copie o texto dos últimos posts e use-o no lugar dela."
            ), REFUSED
        case InputError():
            topics = (_about_names, _about_dice, _about_the_match, _about_amending)
            return next(filter(None, (about(error) for about in topics)), str(error)), REFUSED
        case store.StorageError():
            cause = _OBSTACLES[error.obstacle]
            return f"Nada foi gravado em {error.path}: {cause}. Tente de novo.", FAILED
        case OutputError():
            return str(error), FAILED
        case OSError():
            message = f"{error.filename or 'Falha'}: {os_cause(error)}."
            return message, REFUSED if error.errno in BAD_PATH else FAILED
    return None
