"""Headings such as `Reservas` and `Zagueiras`, and what they say of the players below."""

import re
from typing import NamedTuple

from ...rules.team import MAX_STARTERS
from ..text import fold
from . import vocabulary
from .draft import Fields
from .vocabulary import terms, undecorated

_RESERVE_WORDS = terms(
    "reserva,reservas,banco,suplente,suplentes,substitutos,substitutas,res,reserve,reserves,"
    "bench,subs,substitutes"
)
_STARTER_WORDS = terms(
    "titular,titulares,escalacao,elenco,plantel,jogadores,jogadoras,inicial,iniciais,starters,"
    "starting,lineup,squad"
)
STATUS_WORDS = _RESERVE_WORDS | _STARTER_WORDS
_FILLERS = terms(
    "o,os,a,as,do,da,no,na,de,e,time,equipe,lista,opcoes,meu,meus,minha,minhas,sao,fica,ficam,"
    "tem,onze,11,xi,eleven,principal,completo,atual"
)
_ABSENT = terms(
    "lesionados,lesionadas,machucados,machucadas,suspensos,suspensas,desfalques,vendidos,vendidas,"
    "emprestados,emprestadas,dispensados,dispensadas,nao relacionados,nao relacionadas,"
    "departamento medico,ex jogadores,aposentados"
)
_LONGEST = 80
FORMATION = r"\(?\b[1-6](?: ?[-–x] ?[0-6]){2,4}\b\)?"


class Heading(NamedTuple):
    reserve: bool | None
    position: str
    feminine: bool = False
    absent: bool = False


def without_formation(text: str) -> str:
    return re.sub(FORMATION, "", text) if any(map(str.isdigit, text)) else text


def _is_several_positions(text: str) -> bool:
    parts = text.replace("/", ",").replace(" e ", ",").replace(" E ", ",").split(",")
    return len(parts) > 1 and all(map(vocabulary.is_group, parts))


def heading(text: str) -> Heading | None:
    """`Reservas do time`, `Zagueiros`, `Goleiro reserva`, `Titulares (4-4-2)` and the like."""
    if len(text) > _LONGEST:
        return None
    if any(map(str.isdigit, text)):
        text = re.sub(r"\((?:até |m[aá]x\.? )?\d+(?: \w+)?\)", "", without_formation(text))
    words = fold(text).split()
    if " ".join(words) in _ABSENT:
        return Heading(None, "", absent=True)
    feminine = vocabulary.gender(text) == "feminine"
    if STATUS_WORDS.isdisjoint(words):
        bare = undecorated(text).strip("[]()")
        labels = text.rstrip().endswith(":") and bare.isascii() and vocabulary.position(bare)
        if labels or vocabulary.is_surely_a_position(bare):
            return Heading(None, " ".join(words), feminine)
        return Heading(None, "", feminine) if _is_several_positions(bare) else None
    return _with_status(words, feminine)


def _with_status(words: list[str], feminine: bool) -> Heading | None:
    reserve = not _RESERVE_WORDS.isdisjoint(words)
    rest = [word for word in words if word not in STATUS_WORDS]
    if _FILLERS.issuperset(rest):
        return Heading(reserve, "", feminine)
    if vocabulary.position(" ".join(rest)):
        return Heading(reserve, " ".join(rest), feminine)
    of_a_club = words[0] in ("reservas", "suplentes", "titulares") and rest[0] in ("do", "da")
    is_plain = len(words) <= 7 and all(map(str.isalpha, words))
    return Heading(reserve, "", feminine) if of_a_club and is_plain else None


def mentions_reserves(text: str) -> bool:
    return not _RESERVE_WORDS.isdisjoint(fold(text).split())


class Section:
    """What the headings above a player say about him."""

    def __init__(self, *, reserve: bool = False) -> None:
        self.reserve = reserve
        self.position = ""
        self.feminine = self.absent = False
        self._starters = self._players_since_heading = 0
        # True for a bench that belongs to one position, and ends with it.
        self._within_position = False

    def enter(self, found: Heading) -> None:
        self.absent = found.absent
        if found.reserve is None:
            if self._within_position:
                self.reserve = self._within_position = False
            self.position = found.position
        else:
            opens_position = bool(self.position) and not self._players_since_heading
            incomplete = self._starters < MAX_STARTERS
            nested = not found.position and (opens_position or self._within_position)
            self._within_position = incomplete and (
                nested or (bool(found.position) and found.reserve and not self.reserve)
            )
            self.position = self.position if nested else found.position
            self.reserve = found.reserve
        if not found.position:
            self.feminine = self.feminine or found.feminine
        self._players_since_heading = 0

    def apply(self, fields: Fields) -> Fields:
        self._players_since_heading += 1
        self._starters += not self.reserve
        inherited = {
            "heading": self.position,
            "section": "reserva" if self.reserve else "",
            "called": "feminine" if self.feminine else "",
        }
        return inherited | {
            key: value for key, value in fields.items() if value or key == "starter"
        }
