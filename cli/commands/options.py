"""Declares parameters with both their names, and the groups of them that commands share."""

from collections.abc import Callable
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from ...match.entries import PLAINLY, Telling
from ...match.sources import Generated, Given, Source
from ...reading import values
from ...reading.dice import notation
from ...reading.errors import InputError
from ...service.press import Outcome, Press, Wishes
from ...service.workspace import Workspace

if TYPE_CHECKING:
    from ...service.table import MakeOrders, Table

_SHORT = {"team": ("-t",), "opponent": ("-o",)}


def _completer(kind: str) -> Callable[[typer.Context, str], list[str]] | None:
    def complete(ctx: typer.Context, incomplete: str) -> list[str]:
        from ..completion.offers import offer

        return offer(kind, ctx, incomplete)

    return complete if kind else None


def option(names: str, metavar: str, text: str, section: str = "Opções", offer: str = "") -> Any:
    """`names` are the English one and then the Portuguese, as in `against/contra`.

    `offer` is what the shell completes: a kind of `values.VALUES`, or of `completion`.
    """
    name, *portuguese = names.split("/")
    spellings = dict.fromkeys(f"--{word}" for word in (*portuguese[:1], name, *portuguese))
    return typer.Option(
        *spellings,
        *_SHORT.get(name, ()),
        metavar=metavar,
        help=text,
        rich_help_panel=section,
        autocompletion=_completer(offer),
    )


def flag(names: str, text: str, section: str = "Opções") -> Any:
    return option(names, "", text, section)


def argument(metavar: str, text: str, offer: str = "") -> Any:
    return typer.Argument(metavar=metavar, help=text, autocompletion=_completer(offer))


_POST = "Post"
ForumOption = Annotated[
    str | None, option("forum", "FÓRUM", "forumeiros (o padrão) ou phpbb.", _POST, "forum")
]
TemplatesOption = Annotated[
    str | None, option("templates/modelos", "PASTA", "Pasta com os seus modelos de post.", _POST)
]


class OutputOptions(NamedTuple):
    format: Annotated[
        str | None,
        option("format/formato", "FORMATO", "bbcode (o padrão), texto ou json.", _POST, "format"),
    ] = None
    forum: ForumOption = None
    copy: Annotated[bool, flag("copy/copiar", "Copia o post, pronto para o Ctrl+V.", _POST)] = False
    output: Annotated[
        str | None, option("output/salvar", "ARQUIVO", "Também grava o post neste arquivo.", _POST)
    ] = None
    preview: Annotated[
        str | None,
        option("preview/previa", "ARQUIVO", "Grava uma página .html com a cara do post.", _POST),
    ] = None
    templates: TemplatesOption = None


class ProseOptions(NamedTuple):
    say: Annotated[
        str | None, option("say/narrar/narracao", "TEXTO", "A sua narração, entre aspas.", _POST)
    ] = None
    say_file: Annotated[
        str | None,
        option("say-file/narrar-arquivo", "ARQUIVO", "A sua narração, lida de um arquivo.", _POST),
    ] = None
    say_bbcode: Annotated[
        bool, flag("say-bbcode/narrar-bbcode", "Mantém as tags de BBCode da sua narração.", _POST)
    ] = False


class PlainPostOptions(NamedTuple):
    work: Workspace
    output: OutputOptions

    def press(self) -> Press:
        return Press(self.work, Wishes(**self.output._asdict()))


class PostOptions(NamedTuple):
    work: Workspace
    prose: ProseOptions
    output: OutputOptions

    def press(self) -> Press:
        return Press(self.work, Wishes(**self.output._asdict(), **self.prose._asdict()))


def open_table(press: Press, file: str | None, *, dry_run: bool = False) -> "Table":
    # An action on two sheets does without SQLite.
    from ...service.table import Table

    return Table(press, file, dry_run=dry_run)


def entry_number(text: str | None, where: str) -> int | None:
    return None if text is None else values.integer(text, where, 1, MAX_ENTRY)


_MATCH = "Partida"
MAX_ENTRY = 1_000_000
MatchOption = Annotated[
    str | None,
    option(
        "match/partida", "ARQUIVO", "O arquivo da partida, se não for partida.narrador.", _MATCH
    ),
]
DryRunFlag = Annotated[bool, flag("dry-run/ensaio", "Mostra o post e não grava nada.", _MATCH)]
OverrideFlag = Annotated[
    bool, flag("override/forcar/liberar", "Aceita uma ordem fora da regra; o post avisa.", _MATCH)
]
SideArgument = Annotated[str, argument("TIME", "casa, fora ou o nome do time.", "side")]
ProofOption = Annotated[
    bool,
    flag(
        "proof/prova", "Põe em cada post uma linha de prova, para conferir ou restaurar a partida."
    ),
]


class RecordOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False

    def table(self, post: PostOptions) -> "Table":
        return open_table(post.press(), self.match, dry_run=self.dry_run)


class OrderOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False
    override: OverrideFlag = False

    def play(
        self,
        post: PostOptions,
        orders: "MakeOrders",
        dice: Source | None = None,
        telling: Telling = PLAINLY,
    ) -> Outcome:
        table = open_table(post.press(), self.match, dry_run=self.dry_run)
        return table.play(orders, dice, telling, override=self.override)


class AmendableOptions(NamedTuple):
    match: MatchOption = None
    dry_run: DryRunFlag = False
    override: OverrideFlag = False
    amend: Annotated[
        str | None,
        option(
            "amend/corrigir",
            "N",
            "Põe esta ordem no lugar do registro N, com os dados dele se não vierem outros, e "
            "refaz os seguintes. Exemplo: --corrigir 2.",
            _MATCH,
        ),
    ] = None

    @property
    def amends(self) -> int | None:
        return entry_number(self.amend, "--corrigir")

    def play(self, post: PostOptions, orders: "MakeOrders") -> Outcome:
        table = open_table(post.press(), self.match, dry_run=self.dry_run)
        return table.play(orders, override=self.override, amends=self.amends)


_DICE = "Dados (sem estas opções, o programa rola)"
_LARGEST_SEED = 10**20
# A seed that nobody gave is drawn below this, to be easy to copy.
_SEEDS_DRAWN = 1_000_000


class DiceOptions(NamedTuple):
    dice: Annotated[
        list[str] | None,
        option("dice/dados", "5,5,3", "Os dados rolados no fórum, na ordem do lance.", _DICE),
    ] = None
    dice_from: Annotated[
        str | None,
        option(
            "dice-from/dados-de",
            "ARQUIVO",
            "Lê os dados da mensagem de rolagem do fórum, colada em um arquivo (ou -, para a "
            "entrada padrão).",
            _DICE,
        ),
    ] = None
    seed: Annotated[
        str | None,
        option(
            "seed/semente", "N", "Dados que se repetem, para ensaiar. Não vale em partida.", _DICE
        ),
    ] = None


class ManagersDice(NamedTuple):
    attack_dice: Annotated[
        list[str] | None,
        option("attack-dice/dados-ataque", "5,5,3", "Só os dados de quem ataca.", _DICE),
    ] = None
    defense_dice: Annotated[
        list[str] | None,
        option("defense-dice/dados-defesa", "4,4,7", "Só os dados de quem defende.", _DICE),
    ] = None


def chosen_source(
    work: Workspace, options: DiceOptions, managers: ManagersDice | None = None
) -> Source | None:
    """None if no dice option was given."""
    managers = managers or ManagersDice()
    shared = notation.faces(options.dice, "--dados")
    attack = notation.faces(managers.attack_dice, "--dados-ataque")
    defense = notation.faces(managers.defense_dice, "--dados-defesa")
    if options.seed is not None:
        if shared or attack or defense or options.dice_from is not None:
            raise InputError("--semente rola os dados; não a use junto com dados já rolados.")
        return Generated(seed_of(options.seed))
    if options.dice_from is None:
        return Given(shared, attack, defense) if shared or attack or defense else None
    if shared:
        raise InputError("Use --dados ou --dados-de, e não os dois: a ordem ficaria em dúvida.")
    from ...match.forum_dice import ForumDice
    from ...reading import files
    from ...reading.dice import pasted
    from ...reading.thread import load

    work.in_use.add(path := Path(options.dice_from))
    # A member wrote it, so garbled accents pass.
    message = files.decode(files.read_bytes(path, "a mensagem de dados"), path)
    name = "entrada padrão" if options.dice_from == "-" else options.dice_from
    return ForumDice(pasted.in_posts(load.dice_posts(message, name), name), attack, defense)


def seed_of(text: str | None) -> int:
    if text is None:
        return SystemRandom().randrange(_SEEDS_DRAWN)
    return values.integer(text, "--semente", -_LARGEST_SEED, _LARGEST_SEED)


MAX_BUDGET = 100_000
LeagueOption = Annotated[
    str | None, option("league/liga", "ARQUIVO", "O arquivo da liga, se não for campeonato.liga.")
]
RoundOption = Annotated[
    str | None,
    option("round/rodada", "N", "A rodada ou a fase, se os dois se enfrentam mais de uma vez."),
]
RulesOption = Annotated[
    str | None,
    option(
        "rules/regras",
        "ARQUIVO",
        "Regras da casa, em TOML, ou um conjunto pronto. Exemplo: --regras equilibrado.",
    ),
]
