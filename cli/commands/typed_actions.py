"""The arguments of the four actions: their teams, and the orders that their players make."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from ...match.entries import Telling
from ...reading import values
from ...reading.errors import InputError
from ...reading.names import Names, Someone
from ...rules.field import Ball, Sector, Side
from ...rules.orders import CrossOrder, Intent, Named, PlayOrder, ShotOrder
from ...rules.play import check_crossing_sector
from ...rules.referee import Referee
from ...rules.state import Action, Game, ShotKind, TeamState, take_field
from ...service import workspace
from ...service.actions import Wanted
from ...service.workspace import Workspace
from .options import argument, flag, option

_SECTION = "Times (em partida, não se usam)"


class TeamOptions(NamedTuple):
    team: Annotated[
        str | None,
        option(
            "team/time",
            "FICHA",
            "O time dos jogadores citados: um arquivo, ou um time de exemplo.",
            _SECTION,
            "sheet",
        ),
    ] = None
    opponent: Annotated[
        str | None, option("opponent/adversario", "FICHA", "O outro time.", _SECTION, "sheet")
    ] = None
    pressure: Annotated[
        str | None,
        option(
            "pressure/pressao",
            "QUEM",
            "Quem pressiona: time, adversario ou ambos.",
            _SECTION,
            "pressure",
        ),
    ] = None
    pc: Annotated[
        list[str] | None,
        option("pc", "NOME=N", "O PC de um jogador, no lugar do da ficha. Pode repetir.", _SECTION),
    ] = None
    rules: Annotated[
        str | None, option("rules/regras", "ARQUIVO", "Regras da casa, em TOML.", _SECTION)
    ] = None


def uses_match(
    work: Workspace, options: TeamOptions, match: str | None, sector: str | None = None
) -> bool:
    """False when sheets are to be read instead."""
    if match is None and (options.team is not None or options.opponent is not None):
        return False
    path = work.find(workspace.MATCH, match)
    if path is None:
        raise InputError(
            "Faltam os times. Aponte as fichas com --time e --adversario (há as de exemplo: "
            "aurora e cometa), ou abra uma partida com: narrador partida nova CASA FORA."
        )
    known = {
        "--time": options.team,
        "--adversario": options.opponent,
        "--setor": sector,
        "--pressao": options.pressure,
        "--pc": options.pc,
        "--regras": options.rules,
    }
    for name, value in known.items():
        if value is not None:
            raise InputError(
                f"{name} não se usa em partida: {path} já sabe os times, a bola, a pressão, o PC e "
                f"as regras. Tire {name}; para corrigir a partida, use narrador ajustar."
            )
    return True


def from_sheets(options: TeamOptions, work: Workspace, *, needs_opponent: bool = True) -> Game:
    """`--team` is the home side."""
    if options.team is None:
        raise InputError("Falta --time, a ficha do time dos jogadores citados.")
    if options.opponent is None and needs_opponent:
        raise InputError("Falta --adversario, a ficha do outro time.")
    house = work.house_rules(options.rules)
    team = take_field(work.sheet(options.team, house).team)
    opponent = TeamState("o adversário", ())
    if options.opponent is not None:
        opponent = take_field(work.sheet(options.opponent, house).team)
    pressing = values.choice(options.pressure or "none", "pressure", "--pressao")
    return Game(
        team._replace(pressure=int(pressing in ("team", "both"))),
        opponent._replace(pressure=int(pressing in ("opponent", "both"))),
        house,
        tracked=False,
    )


def with_pcs(names: Names, options: TeamOptions, involved: Sequence[Someone] = ()) -> Game:
    game = names.game
    for text in options.pc or ():
        name, pc = values.assignment(text, "--pc", "Paulo=3")
        side, index = names.anyone(name, involved)
        game = game.with_player(side, index, pc=values.integer(pc, f"--pc {name}"))
    return game


def squads_to_show(
    options: TeamOptions, match: str | None, work: Workspace
) -> tuple[Game, list[Side]]:
    """For `fatigue` and `ce`. Beside `--match`, `--team` picks one of its sides."""
    picked = options.team if match is not None else None
    if not uses_match(work, options._replace(team=None) if picked else options, match):
        game = from_sheets(options, work, needs_opponent=False)
        game = work.naming(game, lambda names: with_pcs(names, options))
        return game, [side for side in Side if game.team(side).players]
    game = work.game(match)
    return game, [Names(game).side(picked)] if picked else list(Side)


_SECTORS = "ga, int, mc, mc-adv, int-adv ou ga-adv"
_PLAYERS = "Quem entra no lance; o primeiro é o principal."
_RIVALS = "Os jogadores do outro time, o principal primeiro."
_SHOOTER = "Quem finaliza."
BonusOption = Annotated[
    list[str] | None,
    option(
        "bonus",
        "N",
        'Soma ao total (no chute, à força). Pode ser negativo, repetir e ter nome: "-4:duplo 1".',
    ),
]
OpponentBonusOption = Annotated[
    list[str] | None, option("opponent-bonus/bonus-adversario", "N", "O mesmo, para o adversário.")
]
IntentOption = Annotated[
    str | None,
    option(
        "intent/intencao",
        "INTENÇÃO",
        "O que o ataque declarou: avancar (o padrão), conduzir, chute, cruzamento, segurar ou "
        "recuar.",
        offer="intent",
    ),
]
ShooterOption = Annotated[
    str | None,
    option(
        "shooter/chutador/chutadora",
        "NOME",
        "Declara o chute, e qual dos atacantes o dá. Se é o programa que rola, o chute sai no "
        "mesmo post. Exemplo: ataque Paulo Jorge --contra Rui --chutador Jorge.",
        offer="anyone",
    ),
]


class DuelArguments(NamedTuple):
    players: Annotated[list[str] | None, argument("JOGADOR", _PLAYERS, "player")] = None
    against: Annotated[
        list[str] | None, option("against/contra", "A,B", _RIVALS, offer="rival")
    ] = None
    sector: Annotated[
        str | None,
        option(
            "sector/setor",
            "SETOR",
            f"Onde está a bola, vista pelo --time: {_SECTORS}. Na jogada, o padrão é mc.",
            offer="sector",
        ),
    ] = None
    bonus: BonusOption = None
    opponent_bonus: OpponentBonusOption = None


class Cross(NamedTuple):
    duel: DuelArguments

    def read(self) -> "TypedAction":
        return TypedCross(self.duel)


class Shot(NamedTuple):
    players: Annotated[
        list[str] | None,
        argument("JOGADOR", f"{_SHOOTER} Em partida, é dispensável se só um pode.", "player"),
    ] = None
    sector: Annotated[
        str | None,
        option(
            "sector/setor", "SETOR", f"De onde: {_SECTORS}. O padrão é int-adv.", offer="sector"
        ),
    ] = None
    keeper: Annotated[
        str | None,
        option(
            "keeper/goleiro/goleira",
            "NOME",
            "Quem está no gol, se não for o goleiro da ficha.",
            offer="rival",
        ),
    ] = None
    header: Annotated[bool, flag("header/cabecada", "É cabeçada, da grande área.")] = False
    penalty: Annotated[bool, flag("penalty/penalti", "É pênalti.")] = False
    style: Annotated[
        str | None,
        option("style/estilo", "TEXTO", 'Como foi a finalização, para o post: "bicicleta".'),
    ] = None
    bonus: BonusOption = None
    opponent_bonus: OpponentBonusOption = None

    def read(self) -> "TypedAction":
        return TypedShot(self)


def _missing(what: str) -> InputError:
    return InputError(
        f"Faltou informar {what} Veja um exemplo com --ajuda. Em um lance, --auto deixa o técnico "
        "automático escolher."
    )


class TypedAction(Wanted):
    sector: str | None
    # The stand-in coach is to fill in whoever is not named.
    auto = False

    def require_names(self) -> None:
        """Those that no match could tell."""

    def _sector(self, default: Sector) -> Sector:
        return values.sector(self.sector or default, "--setor")

    @abstractmethod
    def set_up(self, game: Game) -> Game:
        """Gives a single action the ball that a match would know."""


class _TypedDuel(TypedAction):
    def __init__(self, typed: DuelArguments, *, defending: bool = False) -> None:
        self.typed, self.sector, self.defending = typed, typed.sector, defending

    def require_names(self) -> None:
        if not self.typed.players:
            raise _missing(f"JOGADOR. {_PLAYERS}")
        if not self.typed.against:
            raise _missing(f"a opção --contra. {_RIVALS}")

    def _own_side(self, game: Game) -> Side:
        return game.ball.side.other if self.defending else game.ball.side

    def absent(self, game: Game) -> tuple[Side, ...]:
        side = self._own_side(game)
        named = {side: self.typed.players, side.other: self.typed.against}
        return tuple(side for side in Side if not named[side])

    def _sides(self, names: Names) -> tuple[Named, Named]:
        """The attack and the defence."""
        side, typed = self._own_side(names.game), self.typed
        roles = ["que tem a bola", "que está defendendo"][:: -1 if self.defending else 1]
        own = Named(
            names.players(side, typed.players, roles[0]) if typed.players else (),
            values.bonuses(typed.bonus, "--bonus"),
        )
        rivals = Named(
            names.players(side.other, typed.against, roles[1]) if typed.against else (),
            values.bonuses(typed.opponent_bonus, "--bonus-adversario"),
        )
        return (rivals, own) if self.defending else (own, rivals)


class TypedPlay(_TypedDuel):
    legal_when = (Action.PLAY,)

    def __init__(self, typed: "Attack", *, defending: bool) -> None:
        super().__init__(typed.duel, defending=defending)
        self.shooter = typed.shooter
        if self.shooter is not None and not (
            typed.duel.against if defending else typed.duel.players
        ):
            raise InputError("--chutador escolhe um dos atacantes. Cite-os também.")
        self.has_intent = typed.intent is not None or self.shooter is not None
        usual = Intent.ADVANCE if self.shooter is None else Intent.SHOT
        self.intent = Intent(values.choice(typed.intent or usual, "intent", "--intencao"))
        self.telling = Telling(as_tackle=defending)

    def set_up(self, game: Game) -> Game:
        ball = Ball(Side.HOME, self._sector(Sector.MC))
        return game.owing(Action.PLAY, ball.turned_over() if self.defending else ball)

    def order(self, names: Names) -> PlayOrder:
        attackers = names.squads[names.game.ball.side]
        shooter = None if self.shooter is None else attackers.find(self.shooter)
        return PlayOrder(*self._sides(names), self.intent, shooter)


class TypedCross(_TypedDuel):
    legal_when = (Action.CROSS,)

    def set_up(self, game: Game) -> Game:
        game = game.owing(Action.CROSS, Ball(Side.HOME, self._sector(Sector.GA_ADV)))
        check_crossing_sector(game, Referee())
        return game

    def order(self, names: Names) -> CrossOrder:
        return CrossOrder(*self._sides(names))


class TypedShot(TypedAction):
    legal_when = (Action.SHOT, Action.PENALTY)

    def __init__(self, typed: Shot) -> None:
        if typed.header and typed.penalty:
            raise InputError("Escolha --cabecada ou --penalti: o chute não pode ser os dois.")
        self.typed, self.sector = typed, typed.sector
        self.kind = ShotKind.HEADER if typed.header else ShotKind.PENALTY if typed.penalty else None
        self.telling = Telling(style=values.label(typed.style or "", "--estilo"))

    def set_up(self, game: Game) -> Game:
        sector = self._sector(Sector.GA_ADV if self.kind else Sector.INT_ADV)
        if self.kind and sector is not Sector.GA_ADV:
            raise InputError("Cabeçada e pênalti são sempre da grande área, ga-adv. Tire --setor.")
        return game.owing(Action.SHOT, Ball(Side.HOME, sector))

    def absent(self, game: Game) -> tuple[Side, ...]:
        """The defence names nobody at a shot, so it is absent only if the shooter is named."""
        side = game.ball.side
        has_keeper = self.typed.keeper is not None or game.team(side.other).keeper is not None
        if self.typed.players:
            return (side.other,)
        return (side,) if has_keeper else tuple(Side)

    def order(self, names: Names) -> ShotOrder:
        side, typed = names.game.ball.side, self.typed
        if typed.players:
            shooters = names.players(side, typed.players, "que tem a bola")
        elif len(shooters := (0,) if self.auto else names.game.shooters) != 1:
            raise _missing(f"JOGADOR. {_SHOOTER}")
        if len(shooters) > 1:
            raise InputError(f"A finalização leva um nome só, e você citou {len(shooters)}.")
        rivals = names.squads[side.other]
        return ShotOrder(
            shooters[0],
            None if typed.keeper is None else rivals.find(typed.keeper),
            self.kind,
            values.bonuses(typed.bonus, "--bonus"),
            values.bonuses(typed.opponent_bonus, "--bonus-adversario"),
        )


class Attack(NamedTuple):
    duel: DuelArguments
    intent: IntentOption = None
    shooter: ShooterOption = None

    def read(self) -> TypedAction:
        return TypedPlay(self, defending=False)


class Tackle(Attack):
    def read(self) -> TypedAction:
        return TypedPlay(self, defending=True)
