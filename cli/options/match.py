"""The options that choose a match and say how to write to it."""

from typing import Annotated, NamedTuple

from narrador.cli.options.declare import argument, flag, option

MAX_ENTRY = 1_000_000
_SECTION = "Partida"
MatchOption = Annotated[
    str | None,
    option("match", "ARQUIVO", "O arquivo da partida, se não for partida.narrador.", _SECTION),
]
DryRunFlag = Annotated[bool, flag("dry-run", "Mostra o post e não grava nada.", _SECTION)]
OverrideFlag = Annotated[
    bool, flag("override", "Aceita uma ordem fora da regra; o post avisa.", _SECTION)
]
AutoFlag = Annotated[
    bool,
    flag(
        "auto",
        "O técnico automático joga pelo time que você não citou, e só os dados que faltam são "
        "rolados. Exemplo: ataque Paulo Jorge --dados-ataque 6,2,4 --auto.",
    ),
]
SideArgument = Annotated[str, argument("TIME", "casa, fora ou o nome do time.", "side")]


class RecordOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False


class OrderOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False
    override: OverrideFlag = False


class AmendableOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False
    override: OverrideFlag = False
    amend: Annotated[
        str | None,
        option(
            "amend",
            "N",
            "Põe esta ordem no lugar do registro N, com os dados dele se não vierem outros, e "
            "refaz os seguintes. Exemplo: --corrigir 2.",
            _SECTION,
        ),
    ] = None


ProofOption = Annotated[
    bool,
    flag("proof", "Põe em cada post uma linha de prova, para conferir ou restaurar a partida."),
]
