"""A player spread over several lines, down to one field a line."""

from narrador.reading.sheets.draft import Fields, UnreadableError
from narrador.reading.sheets.vocabulary import NAME_KEYS, STAT_KEYS

_SHOWN = {"position": "a posição", "number": "o número da camisa", "sector": "o setor"}


class Card:
    """Gathers fields until a line belongs to the next player. Most hold just one line."""

    def __init__(self, line: int, text: str, *, listed: bool) -> None:
        self.line, self.text, self.listed = line, text, listed
        self.fields: Fields = {}
        self.lines: dict[str, int] = {}
        # True if its name came with no label and no stats, and so may be no player's.
        self.loose = False
        # True if the player was whole on his first line.
        self.one_line = False
        self._spans_a_gap = False
        # The words of a loose line that were not used, told only if it proves to be a player.
        self.remarks: list[str] = []
        # Why a line that is surely a player's shows no stats.
        self.cause: str | None = None

    @property
    def has_stats(self) -> bool:
        return not self.fields.keys().isdisjoint(STAT_KEYS)

    @property
    def has_name(self) -> bool:
        return not self.fields.keys().isdisjoint(NAME_KEYS)

    def takes(self, fields: Fields, *, after_gap: bool) -> bool:
        """Whether a line that is not a whole player continues this one."""
        keys = fields.keys() - {"called"}
        if not self.fields:
            return True
        if not keys.isdisjoint(self.fields.keys() & {next(iter(self.fields)), *NAME_KEYS}):
            return False
        if not keys.isdisjoint(STAT_KEYS):
            return True
        if self.one_line:
            return not after_gap and keys.isdisjoint({"gender", *NAME_KEYS, *self.fields})
        is_whole = self.has_name and "ha" in self.fields
        return not (after_gap and is_whole and not self._spans_a_gap)

    def add(self, line: int, fields: Fields, *, after_gap: bool) -> None:
        self._spans_a_gap = self._spans_a_gap or (after_gap and bool(self.fields))
        for key, value in fields.items():
            if self.fields.setdefault(key, value) != value or (
                key in STAT_KEYS and key in self.lines
            ):
                what = key.upper() if key in STAT_KEYS else _SHOWN.get(key, "este campo")
                raise UnreadableError(
                    f"{what} aparece duas vezes para o mesmo jogador. Se este é outro, falta o "
                    "nome dele"
                )
            self.lines[key] = line

    def without_first_line(self) -> "Card | None":
        """What a title took from the card below it, whose name did not come first."""
        later = {k: n for k, n in self.lines.items() if n != self.line and k != "gender"}
        if not later:
            return None
        card = Card(min(later.values()), self.text, listed=True)
        card.lines = later
        card.fields = {key: self.fields.pop(key) for key in later}
        return card
