"""Says why an order is illegal. A post repeats it when the narrator lets the order through."""

from collections.abc import Iterable

from ..rules.referee import Breach, Reason
from ..rules.state import Action, Status
from . import words
from .words import all_women, label

_OWED = {
    Action.TOSS: "do sorteio da saída",
    Action.PLAY: "de uma jogada de {}, sem chute nem cruzamento declarado",
    Action.SHOT: "do chute de {}",
    Action.PENALTY: "de {} cobrar o pênalti",
    Action.CROSS: "do cruzamento de {}",
    Action.END: "do apito final",
}
_OFF_THE_PITCH = {
    Status.PLAYING: "está em campo",
    Status.BENCH: "é reserva",
    Status.REPLACED: "já foi substituíd(o/a)",
    Status.SENT_OFF: "foi expuls(o/a)",
}
CAUSES = {
    Reason.FINISHED: "A partida já terminou.",
    Reason.OUT_OF_TURN: "É a vez {owed}.",
    Reason.NOT_ON_PITCH: "{player} {status} e não está em campo.",
    Reason.NAMED_TWICE: "{player} foi citad(o/a) duas vezes.",
    Reason.TOO_MANY: "{team} entra no lance com {found} jogador(es/as), e o máximo é {limit}.",
    Reason.TOO_MANY_IN_BOX: (
        "{team} defende o cruzamento com {found} jogador(es/as) de linha, e o máximo é {limit}, "
        "além de quem está no gol."
    ),
    Reason.EXHAUSTED: "{player} está esgotad(o/a), com 0 PC, e não sai do setor de origem.",
    Reason.TOO_FAR: "{player} está com 1 PC e só percorre 1 setor por jogada, e não {found}.",
    Reason.OUT_OF_REACH: "{player} não alcança a bola, a {distance}: {fitness}.",
    Reason.ALREADY_THERE: "{player} já está nesse setor.",
    Reason.CROSS_FROM: (
        "Só se cruza da intermediária ou da grande área adversária, e a bola está {where}."
    ),
    Reason.NOT_THE_SHOOTER: (
        "{player} não estava no lance que armou a finalização, ou não foi (o/a) anunciad(o/a)."
    ),
    Reason.SHOOTER_LEFT_OUT: "{player} só pode chutar se entrar na jogada.",
    Reason.NO_SHOT_DECLARED: "{player} só pode chutar se a intenção da jogada for o chute.",
    Reason.OTHER_SHOT_KIND: "A finalização devida é outra: {shot}.",
    Reason.NO_KEEPER: "{team} não tem goleir(o/a) em campo.",
    Reason.LACKS_POINTS: "{team} tem {limit} ME, e isso custa {found}.",
    Reason.NOT_HIS_BALL: "Só quem tem a bola pode movê-la, e {team} está sem ela.",
    Reason.BALL_IS_PLACED: (
        "A bola não se move antes de um cruzamento, de uma cabeçada ou de um pênalti."
    ),
    Reason.OFF_THE_FIELD: "O campo acaba aí: não há outro setor nessa direção.",
    Reason.NO_PLAY_TO_FOUL: (
        "A falta se marca sobre uma jogada ou um cruzamento, e o último lance não foi isso."
    ),
    Reason.ALREADY_WHISTLED: "A falta dessa jogada já foi marcada.",
    Reason.LAST_PLAYER: "{player} é (o/a) últim(o/a) jogador(/a) de {team} em campo.",
    Reason.ALREADY_PLAYING: "{player} já está em campo.",
    Reason.MAY_NOT_RETURN: "{player} {status} e não pode voltar.",
    Reason.NO_SUBS_LEFT: "{team} já fez as suas {limit} substituições.",
    Reason.SHOOTER_LEAVING: "{player} é (o/a) únic(o/a) que pode finalizar.",
    Reason.ALREADY_STARTED: "A saída só se escolhe antes da primeira jogada.",
    Reason.NOBODY_NAMED: "{team} não tem ninguém no lance.",
    Reason.NO_SUCH_PLAYER: "A ordem cita alguém que não está na ficha de {team}.",
    Reason.NOTHING_BOUGHT: "{team} não disse em que gasta os ME.",
    Reason.BELOW_ZERO: "Gols, PC, ME e pressão não podem ser negativos, e veio {found}.",
    Reason.NO_SUCH_FACE: "Um d{limit} vai de 1 a {limit}, e veio um {found}.",
    Reason.SECOND_HALF: "O intervalo já passou.",
    Reason.FIRST_HALF: "A prorrogação vem depois do segundo tempo.",
    Reason.EXTRA_TIME_BEGUN: "A prorrogação já começou.",
    Reason.IN_SHOOTOUT: "Na disputa de pênaltis só há cobranças.",
    Reason.SHOOTOUT_UNDECIDED: "A disputa de pênaltis ainda não está decidida.",
    Reason.SHOOTOUT_DECIDED: "A disputa de pênaltis já está decidida.",
    Reason.KICKED_ALREADY: "{player} só cobra de novo depois que o time inteiro tiver cobrado.",
    Reason.NO_SUCH_CARD: "{player} não tem esse cartão.",
}


def agreeing(text: str, breach: Breach) -> str:
    """With the player at fault, or else with the whole team."""
    team = breach.game.team(breach.side)
    if breach.player is None:
        return words.inflect(text, all_women(team))
    return words.inflect(text, team.players[breach.player].sheet.feminine)


def details(breach: Breach) -> dict[str, object]:
    game, team = breach.game, breach.game.team(breach.side)
    facts: dict[str, object] = {
        "team": team.name,
        "found": breach.found,
        "limit": breach.limit,
        "owed": _OWED[game.owed].format(game.team(game.ball.side).name),
        "playing": words.listing(label(team, index) for index in team.on_pitch),
        "bench": words.listing(label(team, index) for index in team.bench) or "ninguém",
        "where": words.in_sector(game.ball.sector),
        "shot": words.SHOTS[game.chance.kind] if game.chance else "",
        "shooters": words.listing(
            (label(game.team(game.ball.side), i) for i in game.shooters), "ou"
        ),
    }
    if breach.player is not None:
        player = team.players[breach.player]
        facts["player"] = label(team, breach.player)
        facts["status"] = agreeing(_OFF_THE_PITCH[player.status], breach)
        facts["found"] = breach.found + player.run_sectors
        facts["distance"] = words.counted(breach.found, "setor", "setores")
        facts["fitness"] = (
            "com 1 PC, só percorre 1 setor por jogada"
            if player.pc
            else agreeing("está esgotad(o/a), com 0 PC, e não sai do setor de origem", breach)
        )
    return facts


def cause(breach: Breach) -> str:
    return agreeing(CAUSES[breach.reason], breach).format_map(details(breach))


def causes(breaches: Iterable[Breach]) -> list[str]:
    return list(dict.fromkeys(map(cause, breaches)))
