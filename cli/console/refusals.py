"""Words an illegal order: its cause, and what to type instead."""

from narrador.reading import breaches, words
from narrador.reading.words import label
from narrador.rules import movement
from narrador.rules.referee import Breach, IllegalOrderError, Reason
from narrador.rules.state import Action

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
