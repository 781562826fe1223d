"""The arguments of the four actions, and the orders that they become. `odds` shares them."""

from abc import ABC, abstractmethod
from typing import Annotated, NamedTuple

from narrador.cli.options.declare import argument, flag, option
from narrador.reading import values
from narrador.reading.errors import InputError
from narrador.reading.names import Names
from narrador.rules.field import Ball, Sector, Side
from narrador.rules.orders import ActionOrder, CrossOrder, Intent, Named, PlayOrder, ShotOrder
from narrador.rules.play import check_crossing_sector
from narrador.rules.referee import Referee
from narrador.rules.state import Action, Game, ShotKind
from narrador.templates.documents.telling import PLAINLY, Telling

_SECTORS = "ga, int, mc, mc-adv, int-adv ou ga-adv"
BonusOption = Annotated[
    list[str] | None,
    option(
        "bonus",
        "N",
        'Soma ao total (no chute, à força). Pode ser negativo, repetir e ter nome: "-4:duplo 1".',
    ),
]
OpponentBonusOption = Annotated[
    list[str] | None, option("opponent-bonus", "N", "O mesmo, para o adversário.")
]
IntentOption = Annotated[
    str | None,
    option(
        "intent",
        "INTENÇÃO",
        "O que o ataque declarou: avancar (o padrão), conduzir, chute, cruzamento, segurar ou "
        "recuar.",
        offer="intent",
    ),
]


class DuelArguments(NamedTuple):
    players: Annotated[
        list[str],
        argument("JOGADOR", "Quem entra no lance; o primeiro é o principal.", "player"),
    ]
    against: Annotated[
        list[str],
        option(
            "against", "A,B", "Os jogadores do outro time, o principal primeiro.", offer="rival"
        ),
    ]
    sector: Annotated[
        str | None,
        option(
            "sector",
            "SETOR",
            f"Onde está a bola, vista pelo --time: {_SECTORS}. Na jogada, o padrão é mc.",
            offer="sector",
        ),
    ] = None
    bonus: BonusOption = None
    opponent_bonus: OpponentBonusOption = None


class ShotArguments(NamedTuple):
    players: Annotated[list[str], argument("JOGADOR", "Quem finaliza.", "player")]
    sector: Annotated[
        str | None,
        option("sector", "SETOR", f"De onde: {_SECTORS}. O padrão é int-adv.", offer="sector"),
    ] = None
    keeper: Annotated[
        str | None,
        option("keeper", "NOME", "Quem está no gol, se não for o goleiro da ficha.", offer="rival"),
    ] = None
    header: Annotated[bool, flag("header", "É cabeçada, da grande área.")] = False
    penalty: Annotated[bool, flag("penalty", "É pênalti.")] = False
    style: Annotated[
        str | None, option("style", "TEXTO", 'Como foi a finalização, para o post: "bicicleta".')
    ] = None
    bonus: BonusOption = None
    opponent_bonus: OpponentBonusOption = None


class TypedAction(ABC):
    legal_when: tuple[Action, ...]
    sector: str | None
    telling: Telling = PLAINLY

    def _sector(self, default: Sector) -> Sector:
        return values.sector(self.sector or default, "--setor")

    @abstractmethod
    def set_up(self, game: Game) -> Game:
        """Gives a single action the ball that a match would know."""

    @abstractmethod
    def order(self, names: Names) -> ActionOrder: ...


def _sides(names: Names, typed: DuelArguments, *, defending: bool) -> tuple[Named, Named]:
    """The attack and the defence."""
    side = names.game.ball.side.other if defending else names.game.ball.side
    roles = ["que tem a bola", "que está defendendo"][:: -1 if defending else 1]
    own = Named(
        names.players(side, typed.players, roles[0]),
        values.bonuses(typed.bonus, "--bonus"),
    )
    rivals = Named(
        names.players(side.other, typed.against, roles[1]),
        values.bonuses(typed.opponent_bonus, "--bonus-adversario"),
    )
    return (rivals, own) if defending else (own, rivals)


class TypedPlay(TypedAction):
    legal_when = (Action.PLAY,)

    def __init__(self, typed: DuelArguments, intent: str | None, *, defending: bool) -> None:
        self.typed, self.sector, self.defending = typed, typed.sector, defending
        self.intent = Intent(values.choice(intent or "advance", "intent", "--intencao"))
        self.telling = Telling(as_tackle=defending)

    def set_up(self, game: Game) -> Game:
        ball = Ball(Side.HOME, self._sector(Sector.MC))
        return game.owing(Action.PLAY, ball.turned_over() if self.defending else ball)

    def order(self, names: Names) -> PlayOrder:
        return PlayOrder(*_sides(names, self.typed, defending=self.defending), self.intent)


class TypedCross(TypedAction):
    legal_when = (Action.CROSS,)

    def __init__(self, typed: DuelArguments) -> None:
        self.typed, self.sector = typed, typed.sector

    def set_up(self, game: Game) -> Game:
        game = game.owing(Action.CROSS, Ball(Side.HOME, self._sector(Sector.GA_ADV)))
        check_crossing_sector(game, Referee())
        return game

    def order(self, names: Names) -> CrossOrder:
        return CrossOrder(*_sides(names, self.typed, defending=False))


class TypedShot(TypedAction):
    legal_when = (Action.SHOT, Action.PENALTY)

    def __init__(self, typed: ShotArguments) -> None:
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

    def order(self, names: Names) -> ShotOrder:
        side, typed = names.game.ball.side, self.typed
        shooters = names.players(side, typed.players, "que tem a bola")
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
