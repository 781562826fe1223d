"""The four actions and their odds, from two sheets or in a match; and a free roll."""

from typing import Annotated, NamedTuple

from ...match.entries import FreeRoll
from ...reading import values
from ...reading.dice import notation
from ...reading.errors import InputError
from ...rules.orders import ActionOrder, ShotOrder
from ...rules.state import Game
from ...service import actions
from ...service.press import Outcome
from ...service.workspace import Workspace
from ...templates.documents.frame import Document
from ..console.dialogue import OnSheets, Reply
from .menu import Call
from .options import (
    AmendableOptions,
    DiceOptions,
    ManagersDice,
    MatchOption,
    OverrideFlag,
    PostOptions,
    RecordOptions,
    RulesOption,
    argument,
    chosen_source,
    flag,
    open_table,
    option,
)
from .typed_actions import (
    Attack,
    Cross,
    Shot,
    Tackle,
    TeamOptions,
    TypedAction,
    from_sheets,
    uses_match,
    with_pcs,
)

AutoFlag = Annotated[
    bool,
    flag(
        "auto/automatico",
        "O técnico automático joga pelo time que você não citou, e só os dados que faltam são "
        "rolados. Exemplo: ataque Paulo Jorge --dados-ataque 6,2,4 --auto.",
    ),
]


class ActionOptions(NamedTuple):
    teams: TeamOptions
    dice: DiceOptions
    managers: ManagersDice
    recording: AmendableOptions
    post: PostOptions
    auto: AutoFlag = False


class OddsOptions(NamedTuple):
    teams: TeamOptions
    post: PostOptions
    match: MatchOption = None
    override: OverrideFlag = False


def _single(action: TypedAction, teams: TeamOptions, work: Workspace) -> tuple[Game, ActionOrder]:
    game = action.set_up(from_sheets(teams, work))
    order, side = work.naming(game, action.order), game.ball.side
    if isinstance(order, ShotOrder):
        involved = [] if side in action.absent(game) else [(side, order.shooter)]
    else:
        involved = [(side, index) for index in order.attack.players]
        involved += [(side.other, index) for index in order.defense.players]
    return work.naming(game, lambda names: with_pcs(names, teams, involved)), order


def _act(action: TypedAction, given: ActionOptions) -> Reply:
    teams, dice, managers, options, post, auto = given
    action.auto = auto
    if not auto:
        action.require_names()
    press, chosen, override = (
        post.press(),
        chosen_source(post.work, dice, managers),
        options.override,
    )
    if uses_match(post.work, teams, options.match, action.sector):
        if auto and options.amends:
            raise InputError("--corrigir não se usa com --auto: cite os dois lados.")
        table = open_table(press, options.match, dry_run=options.dry_run)
        if auto:
            return table.act_with_the_stand_in(action, chosen, override=override)
        return table.act(action, chosen, override=override, amends=options.amends)
    if options.amend is not None:
        raise InputError("--corrigir só vale em partida. Tire --time e --adversario.")
    game, order = _single(action, teams, post.work)
    outcome, step = actions.resolve(
        press,
        game,
        order,
        chosen,
        action,
        stand_in=auto,
        override=override,
        dry_run=options.dry_run,
    )
    kept = {
        "--regras": teams.rules,
        "--forum": post.output.forum,
        "--modelos": post.output.templates,
    }
    return OnSheets(
        outcome, step, (teams.team, teams.opponent), {**kept, "--copiar": post.output.copy}
    )


def _chances(action: TypedAction, given: OddsOptions, *, all_sectors: bool = False) -> Document:
    teams, (work, _, _), match, override = given
    action.require_names()
    if uses_match(work, teams, match, action.sector):
        game, order = actions.in_turn(work, work.game(match), action)
    else:
        game, order = _single(action, teams, work)
    return actions.odds(game, order, override=override, all_sectors=all_sectors)


def chances_of(call: Call) -> Document | None:
    """For the line of an action that is still being typed. None if it has no odds of its own."""
    given = call.arguments.get("options")
    if not isinstance(given, ActionOptions) or given.auto or given.recording.amend is not None:
        return None
    options = OddsOptions(given.teams, given.post, given.recording.match, given.recording.override)
    return _chances(call.arguments["typed"].read(), options)


def attack(typed: Attack, options: ActionOptions) -> Reply:
    """Resolve uma jogada de ataque contra a defesa.

    Cada lado leva de 1 a 4 jogadores, pelo nome ou pela camisa. Os dados vêm nesta ordem: os
    dois do ataque, a força do ataque, os dois da defesa, a força da defesa.

    Exemplos:
      narrador ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa --dados 5,6,3,4,2,7
      narrador ataque 9 10 --contra 3 4 -t aurora -o cometa --setor int-adv --intencao chute
    """
    return _act(typed.read(), options)


def tackle(typed: Tackle, options: ActionOptions) -> Reply:
    """Resolve a mesma jogada, vista e narrada pela defesa.

    Aqui vêm primeiro os defensores, e --time e --setor são os deles. Os dados continuam na
    ordem de sempre: primeiro os três do ataque, depois os três da defesa.

    Exemplo:
      narrador roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    return _act(typed.read(), options)


def shot(typed: Shot, options: ActionOptions) -> Reply:
    """Resolve um chute, uma cabeçada ou um pênalti.

    Os dados vêm nesta ordem: a força de quem finaliza, a do goleiro e, se houver rebote, um do
    ataque e um da defesa.

    Exemplos:
      narrador chute Mateus -t aurora -o cometa --setor int-adv --dados 6,3
      narrador chute Mateus -t aurora -o cometa --cabecada
    """
    return _act(typed.read(), options)


def cross(typed: Cross, options: ActionOptions) -> Reply:
    """Resolve um cruzamento ou um escanteio.

    Vão para a área até 4 atacantes e até 5 defensores, além do goleiro. Os dados são os seis de
    uma jogada, mais um para a tabela e, se a bola passar da segunda trave, um de cada time.

    Exemplo:
      narrador cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    return _act(typed.read(), options)


def odds_attack(typed: Attack, options: OddsOptions) -> Outcome:
    """As chances de um ataque; com --intencao chute, também a de gol.

    Exemplo:
      narrador chances ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa
    """
    return options.post.press().publish(_chances(typed.read(), options))


def odds_tackle(typed: Tackle, options: OddsOptions) -> Outcome:
    """As chances de uma jogada, com os defensores primeiro.

    Exemplo:
      narrador chances roubada Bruno Tadeu --contra Mateus -t cometa -o aurora --setor int
    """
    return options.post.press().publish(_chances(typed.read(), options))


def odds_shot(
    typed: Shot,
    options: OddsOptions,
    all_sectors: Annotated[
        bool, flag("all-sectors/todos-os-setores", "Compara os seis setores.")
    ] = False,
) -> Outcome:
    """As chances de um chute, de um setor ou dos seis.

    Exemplo:
      narrador chances chute Mateus -t aurora -o cometa --todos-os-setores
    """
    return options.post.press().publish(_chances(typed.read(), options, all_sectors=all_sectors))


def odds_cross(typed: Cross, options: OddsOptions) -> Outcome:
    """As chances de um cruzamento, e a de ele acabar em gol.

    Exemplo:
      narrador chances cruzamento Mateus Quinho --contra Bruno Sérgio -t aurora -o cometa
    """
    return options.post.press().publish(_chances(typed.read(), options))


def roll(
    dice: DiceOptions,
    options: RecordOptions,
    post: PostOptions,
    words: Annotated[list[str] | None, argument("ROLAGEM", "O que rolar. O padrão é 1d8.")] = None,
    label: Annotated[str | None, option("label/rotulo", "TEXTO", "Para que é a rolagem.")] = None,
    rules: RulesOption = None,
) -> Outcome:
    """Rola dados avulsos e mostra cada um.

    Aceita somas e subtrações de dados e números. kh e kl ficam com os maiores ou os menores; dh
    e dl descartam os maiores ou os menores. Só entra na partida se você escrever --partida.

    Exemplos:
      narrador rolar 2d8+8 --rotulo "Ataque do Paulo"
      narrador rolar 4d8kh2 -1
    """
    written, _ = notation.parse(" ".join(words or ["1d8"]))
    wanted = FreeRoll(written, values.label(label or "", "--rotulo"))
    press, chosen = post.press(), chosen_source(post.work, dice)
    if options.match is None:
        return actions.roll(
            press, wanted, chosen, post.work.house_rules(rules), dry_run=options.dry_run
        )
    if rules is not None:
        raise InputError("--regras não se usa em partida, que já tem as suas.")
    return open_table(press, options.match, dry_run=options.dry_run).roll(wanted, chosen)
