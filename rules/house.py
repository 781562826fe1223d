"""House rules: the rulings that a forum may switch. Each has all its words beside it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple


class Word(NamedTuple):
    # As a narrator types it in Portuguese. Messages show the first of several.
    typed: str
    # In a proof line, where it may never change.
    proof: str


class Wording(NamedTuple):
    name: Word
    # What a post says while the rule is not at its default.
    sentence: str
    # None for a number.
    values: Mapping[Any, Word] | None = None


_YES_OR_NO = {True: Word("sim", "sim"), False: Word("nao", "não")}


class HouseRules(NamedTuple):
    movement: Annotated[
        Literal["table", "per-sector"],
        Wording(
            Word("movimento", "deslocamento"),
            "todo setor percorrido custa 1 PC",
            {"table": Word("tabela", "tabela"), "per-sector": Word("por-setor", "por-setor")},
        ),
    ] = "table"
    tired_players: Annotated[
        Literal["all", "principal"],
        Wording(
            Word("cansados", "cansados"),
            "só conta o cansaço de quem é principal",
            {"all": Word("todos", "todos"), "principal": Word("principal", "principal")},
        ),
    ] = "all"
    defender_pays: Annotated[
        bool,
        Wording(
            Word("defensor_paga", "defensor-paga"),
            "quem é principal na defesa não gasta PC",
            _YES_OR_NO,
        ),
    ] = True
    offside: Annotated[
        Literal["opposing-half", "from-midfield"],
        Wording(
            Word("impedimento", "impedimento"),
            "o duplo 8 é impedimento também no próprio meio de campo",
            {
                "opposing-half": Word("campo-adversario", "campo-adversário"),
                "from-midfield": Word("desde-o-meio", "do-meio"),
            },
        ),
    ] = "opposing-half"
    pressure: Annotated[
        Literal["once", "stacks"],
        Wording(
            Word("pressao", "pressão"),
            "a pressão se acumula",
            {"once": Word("uma-vez", "única"), "stacks": Word("acumula", "acumula")},
        ),
    ] = "once"
    shot_force: Annotated[
        Literal["new", "play"],
        Wording(
            Word("forca_do_chute", "força-chute"),
            "o chute declarado usa os dados de força da jogada",
            {"new": Word("nova", "nova"), "play": Word("da-jogada", "da-jogada")},
        ),
    ] = "new"
    fouls: Annotated[
        Literal["flag", "auto"],
        Wording(
            Word("faltas", "faltas"),
            "defesa que vence com força 8 ou mais comete falta",
            {"flag": Word("avisar", "avisa"), "auto": Word("automatica", "automáticas")},
        ),
    ] = "flag"
    starting_pc: Annotated[
        int,
        Wording(Word("pc_inicial", "pc-inicial"), "quem não tem PC na ficha começa com {value}"),
    ] = 10
    plays_per_half: Annotated[
        int, Wording(Word("jogadas_por_tempo", "jogadas"), "jogadas por tempo: {value}")
    ] = 20
    rest: Annotated[
        Literal["full", "capped"],
        Wording(
            Word("descanso", "descanso"),
            "o descanso não passa do PC da ficha",
            {
                "full": Word("inteiro", "inteiro"),
                "capped": Word("ate-a-ficha limitado", "limitado"),
            },
        ),
    ] = "full"
    keeper_nerves: Annotated[
        bool,
        Wording(
            Word("nervos_do_goleiro", "nervosismo-goleiro"),
            "o CE negativo não soma na força de quem está no gol",
            _YES_OR_NO,
        ),
    ] = True
    shots: Annotated[
        Literal["book", "skill"],
        Wording(
            Word("chutes", "chutes"),
            "no chute conta a HA, e o dado de quem está no gol vale o dobro",
            {"book": Word("livro", "livro"), "skill": Word("habilidade", "habilidade")},
        ),
    ] = "book"
    crosses: Annotated[
        Literal["book", "favoured"],
        Wording(
            Word("cruzamentos", "cruzamentos"),
            "o ataque tem vantagem no cruzamento",
            {"book": Word("livro", "livro"), "favoured": Word("vantagem", "vantagem")},
        ),
    ] = "book"

    def changed(self) -> dict[str, str | int | bool]:
        """The keys that differ from the default."""
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults[key]}


# Ruling `balanced`.
BALANCED = HouseRules(shots="skill", crosses="favoured")
# By each name that stands for one in place of a file.
PRESETS = {"equilibrado": BALANCED, "balanced": BALANCED}

WORDING: dict[str, Wording] = {
    key: kind.__metadata__[0] for key, kind in HouseRules.__annotations__.items()
}
