"""A free roll."""

from narrador.reading import words
from narrador.rules.expression import Roll, RolledPool
from narrador.rules.house import HouseRules
from narrador.rules.state import Game
from narrador.rules.verdict import DOUBLE_ONE_PENALTY, OFFSIDE_FROM, SPECIAL_DOUBLES
from narrador.templates.documents.frame import Document, frame


def _double(face: int, house: HouseRules) -> Document:
    if face in SPECIAL_DOUBLES:
        text = f"Em uma jogada, vale {face} ME, para gastar na hora em movimentos especiais."
    elif face == 1:
        text = (
            "No ataque, a bola é perdida e vem contra-ataque; na defesa, o ataque passa. Quem o "
            f"tira leva {DOUBLE_ONE_PENALTY} na próxima defesa."
        )
    else:
        line = words.from_sector(OFFSIDE_FROM[house.offside])
        text = f"Para quem ataca {line} em diante, é impedimento. Fora disso, vale a soma."
    return {"face": face, "text": text}


def _part(part: RolledPool | int) -> Document:
    if isinstance(part, int):
        return {"value": part, "negative": part < 0, "sides": None, "dice": []}
    return {
        "value": part.value,
        "negative": part.pool.sign < 0,
        "sides": part.pool.sides,
        "dice": [{"face": face, "kept": i in part.kept} for i, face in enumerate(part.faces)],
    }


def document(
    expression: str, roll: Roll, label: str, house: HouseRules, game: Game | None
) -> Document:
    summary = f"rolagem {f'({label}) ' if label else ''}{expression} = {roll.total}"
    return {
        **frame("roll", summary, game),
        "expression": expression,
        "label": label,
        "total": roll.total,
        "terms": [_part(part) for part in roll.parts],
        "double": _double(roll.double, house) if roll.double else None,
    }
