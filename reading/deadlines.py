"""How long a manager has for an order, as it is typed and as it is told."""

import re
from datetime import datetime

from .errors import InputError, quoted

HOUR = 3600
MOST_HOURS = 24 * 30
# A wait of more hours is told in days.
_LONG = 48
_WEEKDAYS = ("segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo")


def seconds(typed: str, where: str) -> int:
    """Of hours such as `48`, `48h` or `1,5`. 0 is no deadline."""
    found = re.fullmatch(r"([0-9]{1,4}(?:[.,][0-9]{1,6})?) ?(?:h|horas?)?", typed.strip().lower())
    if not found or (hours := float(found[1].replace(",", "."))) > MOST_HOURS:
        raise InputError(
            f"{where}: {quoted(typed)} não é um número de horas de 0 a {MOST_HOURS}, como 48."
        )
    return max(round(hours * HOUR), hours > 0)


def length(seconds: float) -> str:
    if seconds < HOUR:
        return f"{max(1, round(seconds / 60))} min"
    if seconds > _LONG * HOUR and seconds % HOUR:
        return f"{int(seconds / HOUR // 24)} dias"
    return f"{round(seconds / HOUR, 1):g} h".replace(".", ",")


def moment(when: datetime) -> str:
    """By the narrator's clock, and with its zone, since a manager's may be another."""
    local = when.astimezone()
    zone = re.sub(r"^([+-])0?(\d+?)(?:00|(\d\d))$", r"\1\2h\3", f"{local:%z}").rstrip("h")
    return f"{_WEEKDAYS[local.weekday()]}, {local:%d/%m}, às {local:%Hh%M}, UTC{zone}"
