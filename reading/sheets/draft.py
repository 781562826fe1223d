"""What every reader produces: players' fields still as text, and what went wrong."""

from pathlib import Path

from ..errors import InputError, quoted

MAX_PLAYERS = 200
MAX_LINES = 2000
MAX_PROBLEMS = 200
MAX_UNUSED = 300
# Keys are those of `vocabulary.COLUMNS`, and those that `Section.apply` adds.
Fields = dict[str, str]
# A line's number in the file, and its text.
Line = tuple[int, str]


class SheetError(InputError):
    pass


class UnreadableError(Exception):
    """One line cannot be read. Its text completes the sentence of a sheet's error."""


def lacks_ha(name: str) -> str:
    return f"{name} está sem HA. Todo jogador precisa de um, como em HA 4"


def is_starter(fields: Fields) -> bool:
    return fields.get("status", fields.get("section")) != "reserva"


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name: str | None = None
        # The title of the forum topic, for a sheet with none of its own.
        self.topic: str | None = None
        self.manager: str | None = None
        self.gender = ""
        self.instructions: list[str] = []
        self.rows: list[tuple[int | None, Fields]] = []
        self.problems: list[tuple[int | None, str]] = []
        # A card spreads over several lines: the line of each field, by the card's own.
        self.field_lines: dict[tuple[int | None, str], int] = {}
        self.skipped: list[str] = []
        self.doubts: list[str] = []

    @property
    def has_players(self) -> bool:
        return any("ha" in fields for _, fields in self.rows)

    def add(self, line: int | None, fields: Fields) -> None:
        if len(self.rows) == MAX_PLAYERS:
            raise SheetError(f"{self.path} tem mais de {MAX_PLAYERS} jogadores, que é o limite.")
        self.rows.append((line, fields))

    def problem(self, line: int | None, cause: str) -> None:
        self.problems.append((line, cause))
        if len(self.problems) == MAX_PROBLEMS:
            self.problems.append((None, "há mais erros; parei de ler aqui"))
            self.raise_problems()

    def doubt(self, notice: str) -> None:
        """For a reading that needed judgement."""
        if notice not in self.doubts and len(self.doubts) < MAX_UNUSED:
            self.doubts.append(notice)

    def skip(self, what: str) -> None:
        if what not in self.skipped:
            self.skipped.append(what)
        if len(self.skipped) > MAX_UNUSED:
            raise SheetError(
                f"{self.path} tem mais de {MAX_UNUSED} trechos que não são de nenhum jogador. "
                "Deixe no arquivo só o time."
            )

    def skip_line(self, line: int, text: str) -> None:
        self.skip(f"a linha {line} ({quoted(text, 30)})")

    def skip_words(self, line: int, text: str) -> None:
        self.skip(f"{quoted(text)} (linha {line})")

    def leave_out(self, line: int, text: str, why: str) -> None:
        """For what may be a player: it has a notice of its own, which no other crowds out."""
        self.doubt(f"deixei de fora a linha {line} ({quoted(text, 30)}), que {why}")

    def check_length(self, filled_lines: int) -> None:
        if filled_lines > MAX_LINES:
            raise SheetError(
                f"{self.path} tem mais de {MAX_LINES} linhas preenchidas. O limite de uma ficha "
                f"é esse, com até {MAX_PLAYERS} jogadores."
            )

    def raise_problems(self) -> None:
        if not self.problems:
            return
        ordered = sorted(self.problems, key=lambda problem: (problem[0] is None, problem[0] or 0))
        lines = [
            f"{self.path}{f', linha {line}' if line else ''}: {cause}." for line, cause in ordered
        ]
        heading = [f"A ficha tem {len(lines)} problemas."] if len(lines) > 1 else []
        raise SheetError("\n".join(heading + lines))
