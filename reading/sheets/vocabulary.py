"""The words that sheets use, all as `fold` leaves them."""

import re
from typing import NamedTuple

from narrador.reading.text import fold
from narrador.rules.team import Position


def _index(table: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in table.items() for word in words.split(",")}


STATS = _index(
    {
        "ha": "ha,hab,habil,habilidade,habilidades,skill",
        "ce": "ce,controle emocional,contr emocional,c emocional,controle,emocional",
        "pc": "pc,pcs,pontos de cansaco,ponto de cansaco,cansaco,cans,folego,stamina",
    }
)
COLUMNS = STATS | _index(
    {
        "name": "nome,jogador,jogadora,jogadores,atleta,nome do jogador,nome jogador,name,player",
        "position": "posicao,pos,funcao,position",
        "number": "camisa,numero,num,no,n,nr,nro,no camisa,numero da camisa,number,shirt",
        "reserve": "reserva,reservas,banco,suplente,reserve",
        "starter": "titular,titulares,starter",
        "status": "status,situacao,condicao,titular reserva,titular ou reserva",
        "sector": "setor,setor de origem,origem,sector,home,home sector",
        "team": "time,equipe,clube,team",
    }
)
POSITIONS = _index(
    {
        "GO": "go,gol,gl,gk,gr,g,goleiro,goleira,arqueiro,goalkeeper",
        "ZG": "zg,zag,zc,zd,z,def,zagueiro,zagueira,zagueiro central,quarto zagueiro,beque,"
        "libero,defensor",
        "LT": "lt,lat,ld,le,lateral,ala",
        "VO": "vo,vol,vl,volante,primeiro volante,segundo volante,cabeca de area",
        "ME": "me,mei,mc,md,mo,mat,meia,meio,meio campo,meio de campo,meio campista,"
        "meiocampista,meia atacante,meia armador,meia ofensivo,meia central,armador",
        "AT": "at,ata,atc,ca,pd,pe,sa,atacante,centroavante,centro avante,segundo atacante,ponta",
    }
)
_POSITION_HEADINGS = _index(
    {
        "GO": "goleiros,goleiras",
        "ZG": "zagueiros,zagueiras,zaga,defesa,defensores",
        "LT": "laterais,alas",
        "VO": "volantes",
        "ME": "meias,meio campistas,meiocampistas,meios",
        "AT": "atacantes,ataque,pontas,centroavantes",
    }
)
_FLANK = re.compile(r" (direit|esquerd)[oa]s?$")
_RESERVES = re.compile(
    r"\b(?:(?:opcoes )?(?:[nd]o )?banco(?: de reservas?)?|(?:lista de |os )?reservas?|suplentes?"
    r"|substitutos|res)\b"
)
_STARTERS = re.compile(
    r"\b(?:time titular|titular(?:es)?|escalacao|elenco|jogadores|onze inicial)\b"
)
# Labels of lines that are not players. The last kind also start names, so they need a colon.
_STAFF = re.compile(r"(?:tecnic[oa]|treinadora?|auxiliar|manager|tec)\b")
_TEAM_FACTS = re.compile(
    r"(?:formacao|esquema|tatica|estadio|rodada|temporada|ce do time|ce total)\b"
)
_LABELS = frozenset(
    {"capitao", "presidente", "dono", "uniforme", "obs", "observacao", "observacoes"}
)
TOTALS = frozenset({"total", "totais", "total geral", "media", "soma"})
_FORMATION = re.compile(r"\(?\b[1-6](?: ?[-–x] ?[0-6]){2,4}\b\)?")
_TITLE_LABEL = re.compile(
    r"(?:nome do time|nome da equipe|time|equipe|clube|nome|escala[cç][aã]o|elenco) ?[:=–-] ?"
    r"|(?:escala[cç][aã]o|elenco) d[oae] ",
    re.IGNORECASE,
)
_DECORATION = " \t•·●○◦▪■□►▶→➤✔✓★☆⚽*_=~#>|+:;,–—─━═│┃║╔╗╚╝┌┐└┘-"


class Heading(NamedTuple):
    reserve: bool | None
    position: str


def position(text: str) -> Position | None:
    code = POSITIONS.get(_FLANK.sub("", fold(text)))
    return Position(code) if code else None


def column(title: str) -> str | None:
    """Also reads `Habilidade (HA)` and `H.A.`."""
    if title.strip() == "#":
        return "number"
    readings = (title, title.replace(".", ""), *re.split(r"[()]", title)[:2])
    return next((COLUMNS[word] for word in map(fold, readings) if word in COLUMNS), None)


def heading(text: str) -> Heading | None:
    """`Reservas`, `Zagueiros`, `Goleiro reserva`, `Titulares (4-4-2)` and the like."""
    words = fold(re.sub(r"\(\d+\)", "", _FORMATION.sub("", text)))
    reserve = True if _RESERVES.search(words) else False if _STARTERS.search(words) else None
    rest = _FLANK.sub("", _STARTERS.sub("", _RESERVES.sub("", words)).strip())
    # No abbreviation has an accent: `Sá`, `Lê` and `Pé` are names.
    is_name = len(rest) <= 3 and rest not in text.casefold()
    code = None if is_name else _POSITION_HEADINGS.get(rest) or POSITIONS.get(rest)
    if code or (reserve is not None and not rest):
        return Heading(reserve, code or "")
    return None


def mentions_reserves(text: str) -> bool:
    return bool(_RESERVES.search(fold(text)))


def undecorated(text: str) -> str:
    return text.strip(_DECORATION.replace(">", "") if "<" in text else _DECORATION)


def is_not_a_player(text: str) -> bool:
    """The coach's line or a total, which may show stats all the same."""
    label, *rest = re.split(r"[:=–-]", text, maxsplit=1)
    words = fold(label)
    is_total = bool(rest) and (words in TOTALS or bool(_TEAM_FACTS.fullmatch(words)))
    return is_total or bool(_STAFF.match(words))


def is_about_the_team(text: str) -> bool:
    words, (label, colon, _) = fold(text), text.partition(":")
    if _STAFF.match(words) or _TEAM_FACTS.match(words) or not fold(_FORMATION.sub("", text)):
        return True
    return bool(colon) and fold(label) in _LABELS | TOTALS


def is_labelled_title(text: str) -> bool:
    return bool(_TITLE_LABEL.match(undecorated(text)))


def title(text: str) -> str:
    name = undecorated(_FORMATION.sub("", text))
    label = _TITLE_LABEL.match(name)
    return undecorated(name[label.end() if label else 0 :])


class Section:
    """What the headings above a player say about him."""

    def __init__(self, *, reserve: bool = False) -> None:
        self.reserve = reserve
        self.position = ""

    def enter(self, found: Heading) -> None:
        self.position = found.position
        if found.reserve is not None:
            self.reserve = found.reserve

    def apply(self, fields: dict[str, str]) -> dict[str, str]:
        inherited = {"position": self.position, "section": "reserva" if self.reserve else ""}
        return inherited | {
            key: value for key, value in fields.items() if value or key == "starter"
        }
