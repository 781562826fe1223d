"""What every reader produces: players' fields still as text, and what went wrong."""

from pathlib import Path

from narrador.reading.errors import InputError, quoted

MAX_PLAYERS = 200
MAX_LINES = 2000
MAX_PROBLEMS = 200
MAX_UNUSED = 300
# Keys are those of `vocabulary.COLUMNS`.
Fields = dict[str, str]


class SheetError(InputError):
    pass


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name: str | None = None
        self.rows: list[tuple[int | None, Fields]] = []
        self.problems: list[tuple[int | None, str]] = []
        self.skipped: list[str] = []

    def add(self, line: int | None, fields: Fields) -> None:
        if len(self.rows) == MAX_PLAYERS:
            raise SheetError(f"{self.path} tem mais de {MAX_PLAYERS} jogadores, que é o limite.")
        self.rows.append((line, fields))

    def problem(self, line: int | None, cause: str) -> None:
        self.problems.append((line, cause))
        if len(self.problems) == MAX_PROBLEMS:
            self.problems.append((None, "há mais erros; parei de ler aqui"))
            self.raise_problems()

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
