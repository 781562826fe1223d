"""Says why an order is illegal, and what is legal instead."""

from narrador.rules import movement
from narrador.rules.referee import Breach, IllegalOrderError, Reason
from narrador.rules.state import Action, Status
from narrador.templates import words
from narrador.templates.documents.players import label

_COMMANDS = {
    Action.TOSS: "narrador partida sorteio",
    Action.PLAY: "narrador ataque ou narrador roubada; chute e cruzamento se declaram antes, "
    "com --intencao",
    Action.SHOT: "narrador chute JOGADOR",
    Action.PENALTY: "narrador chute JOGADOR",
    Action.CROSS: "narrador cruzamento",
}
_OWED = {
    Action.TOSS: "do sorteio da saída",
    Action.PLAY: "de uma jogada de {}, sem chute nem cruzamento declarado",
    Action.SHOT: "do chute de {}",
    Action.PENALTY: "de {} cobrar o pênalti",
    Action.CROSS: "do cruzamento de {}",
}
_OFF_THE_PITCH = {
    Status.PLAYING: "está em campo",
    Status.BENCH: "é reserva",
    Status.REPLACED: "já foi substituído",
    Status.SENT_OFF: "foi expulso",
}
# The cause, which an overridden post repeats, and the fix.
_TEXTS = {
    Reason.FINISHED: (
        "A partida já terminou.",
        "Para reabri-la, use narrador desfazer ou narrador ajustar --proximo jogada.",
    ),
    Reason.OUT_OF_TURN: ("É a vez {owed}.", "Use {command}."),
    Reason.NOT_ON_PITCH: ("{player} {status} e não está em campo.", "Em campo: {playing}."),
    Reason.NAMED_TWICE: ("{player} foi citado duas vezes.", "Cite cada jogador uma vez só."),
    Reason.TOO_MANY: (
        "{team} entra no lance com {found} jogadores, e o máximo é {limit}.",
        "Tire alguém da lista.",
    ),
    Reason.TOO_MANY_IN_BOX: (
        "{team} defende o cruzamento com {found} jogadores de linha, e o máximo é {limit}, além "
        "do goleiro.",
        "Tire alguém da lista.",
    ),
    Reason.EXHAUSTED: (
        "{player} está esgotado, com 0 PC, e não sai do setor de origem.",
        "Ele só volta a andar quando recuperar PC.",
    ),
    Reason.TOO_FAR: (
        "{player} está com 1 PC e só percorre 1 setor por jogada, e não {found}.",
        "Escolha um setor vizinho.",
    ),
    Reason.OUT_OF_REACH: ("{player} não alcança a bola, a {distance}: {fitness}.", "{able}"),
    Reason.ALREADY_THERE: ("{player} já está nesse setor.", "Escolha outro."),
    Reason.CROSS_FROM: (
        "Só se cruza da intermediária ou da grande área adversária, e a bola está {where}.",
        "Para cruzar, o ataque precisa estar em int-adv ou ga-adv.",
    ),
    Reason.NOT_THE_SHOOTER: (
        "{player} não estava no lance que armou a finalização.",
        "Pode finalizar: {shooters}.",
    ),
    Reason.OTHER_SHOT_KIND: (
        "A finalização devida é outra: {shot}.",
        "Tire --cabecada e --penalti: a partida já sabe qual é.",
    ),
    Reason.NO_KEEPER: (
        "{team} não tem goleiro em campo.",
        "Diga quem vai para o gol com --goleiro NOME.",
    ),
    Reason.LACKS_POINTS: (
        "{team} tem {limit} ME, e isso custa {found}.",
        "ME vêm de um duplo de 2 a 7 e se perdem no lance seguinte; os preços estão em: "
        "narrador regra me.",
    ),
    Reason.NOT_HIS_BALL: (
        "{team} não tem a bola para movê-la.",
        "Para mover um jogador, use --jogador NOME.",
    ),
    Reason.BALL_IS_PLACED: (
        "A bola não se move antes de um cruzamento, de uma cabeçada ou de um pênalti.",
        "Mova um jogador, com --jogador NOME, ou escolha outro movimento.",
    ),
    Reason.OFF_THE_FIELD: ("O campo acaba aí: não há outro setor nessa direção.", ""),
    Reason.NO_PLAY_TO_FOUL: (
        "A falta se marca sobre uma jogada ou um cruzamento, e o último lance não foi isso.",
        "Fora disso, diga quem a cometeu.",
    ),
    Reason.ALREADY_WHISTLED: (
        "A falta dessa jogada já foi marcada.",
        "Para dar um cartão por ela, use --cartao.",
    ),
    Reason.LAST_PLAYER: (
        "{player} é o último jogador de {team} em campo.",
        "Se o jogo acabou, use narrador partida fim.",
    ),
    Reason.ALREADY_PLAYING: (
        "{player} já está em campo.",
        "Escreva primeiro quem sai e depois quem entra. No banco: {bench}.",
    ),
    Reason.MAY_NOT_RETURN: ("{player} {status} e não pode voltar.", "No banco: {bench}."),
    Reason.NO_SUBS_LEFT: ("{team} já fez as suas {limit} substituições.", ""),
    Reason.SHOOTER_LEAVING: (
        "{player} é o único que pode finalizar.",
        "Resolva o chute antes da substituição.",
    ),
    Reason.ALREADY_STARTED: (
        "A saída só se escolhe antes da primeira jogada.",
        "Para trocar a posse, use narrador ajustar --bola.",
    ),
    Reason.NOBODY_NAMED: ("{team} não tem ninguém no lance.", "Cite pelo menos um jogador."),
    Reason.NO_SUCH_PLAYER: ("A ordem cita um jogador que não está na ficha de {team}.", ""),
    Reason.NOTHING_BOUGHT: ("{team} não disse em que gasta os ME.", ""),
    Reason.BELOW_ZERO: ("Gols, PC, ME e pressão não podem ser negativos, e veio {found}.", ""),
    Reason.NO_SUCH_FACE: (
        "Um d{limit} vai de 1 a {limit}, e veio um {found}.",
        "Confira os dados.",
    ),
    Reason.SECOND_HALF: ("O intervalo já passou.", "Para encerrar, use narrador partida fim."),
}


def _able_to_reach(breach: Breach) -> str:
    game, team = breach.game, breach.game.team(breach.side)
    sector = game.ball.seen_by(breach.side)
    if movement.outfield_can_reach(team, sector):
        able = movement.within_reach(team, sector)
        return f"Quem alcança: {words.listing(label(team, i) for i in able)}."
    return "Nenhum jogador de linha alcança a bola: no lance, cite um só, que joga de onde está."


def _details(breach: Breach) -> dict[str, object]:
    game, team = breach.game, breach.game.team(breach.side)
    bench = [label(team, i) for i, p in enumerate(team.players) if p.status is Status.BENCH]
    details: dict[str, object] = {
        "team": team.name,
        "found": breach.found,
        "limit": breach.limit,
        "owed": _OWED[game.owed].format(game.team(game.ball.side).name),
        "command": _COMMANDS[game.owed],
        "playing": words.listing(label(team, index) for index in team.on_pitch),
        "bench": words.listing(bench) or "ninguém",
        "where": words.in_sector(game.ball.sector),
        "shot": words.SHOTS[game.chance.kind] if game.chance else "",
        "shooters": words.listing(
            (label(game.team(game.ball.side), i) for i in game.shooters), "ou"
        ),
        "able": _able_to_reach(breach) if game.tracked else "",
    }
    if breach.player is not None:
        player = team.players[breach.player]
        details |= {"player": label(team, breach.player), "status": _OFF_THE_PITCH[player.status]}
        details["found"] = breach.found + player.run_sectors
        details["distance"] = words.counted(breach.found, "setor", "setores")
        details["fitness"] = (
            "com 1 PC, só percorre 1 setor por jogada"
            if player.pc
            else "está esgotado, com 0 PC, e não sai do setor de origem"
        )
    return details


def cause(breach: Breach) -> str:
    return _TEXTS[breach.reason][0].format_map(_details(breach))


def refusal(error: IllegalOrderError) -> str:
    breach = error.breach
    fix = _TEXTS[breach.reason][1].format_map(_details(breach))
    overridable = error.overridable and breach.game.tracked
    way_out = "Para valer mesmo assim, use --forcar; o post avisa." if overridable else ""
    return " ".join(filter(None, (cause(breach), fix, way_out)))
