"""The words of sheets, all as `fold` leaves them: labels, positions, headings, and small talk."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...rules.team import MAX_STARTERS, Position
from ..text import fold
from .draft import Fields

STAT_KEYS = ("ha", "ce", "pc")
# By preference: a sheet that gives several calls the player by the first.
NAME_KEYS = ("name", "nickname", "full name")

STATUS_LETTERS = {"r": "reserva", "t": "titular"}

_DECORATION = " \t•·●○◦▪■□►▶→➤✔✓★☆⚽*_=~#>|+:;,–—─━═│┃║╔╗╚╝┌┐└┘-"


def terms(text: str) -> frozenset[str]:
    return frozenset(text.split(","))


def index(table: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in table.items() for word in words.split(",")}


STATS = index(
    {
        "ha": "ha,hab,habil,habilidade,habilidades,skill,ability",
        "ce": "ce,controle emocional,contr emocional,cont emocional,ctrl emocional,c emocional,"
        "controle emoc,controle,emocional,emotional control",
        "pc": "pc,pcs,pontos de cansaco,ponto de cansaco,pontos cansaco,pts de cansaco,"
        "pts cansaco,p cansaco,cansaco,cans,folego,stamina,fatigue",
    }
)
# `age` and `detail` are understood, and of no use to the game.
COLUMNS = STATS | index(
    {
        "name": "nome,jogador,jogadora,jogadores,jogadoras,atleta,atletas,nome do jogador,"
        "nome da jogadora,nome do atleta,nome da atleta,nome jogador,name,player,player name",
        "nickname": "apelido,alcunha,nome de guerra,nome na camisa,conhecido como,nickname",
        "full name": "nome completo,full name",
        "position": "posicao,pos,posic,funcao,position,role",
        "number": "camisa,numero,num,no,n,nr,nro,no camisa,no da camisa,numero da camisa,"
        "numero camisa,camiseta,number,shirt,shirt number",
        "reserve": "reserva,reservas,banco,suplente,reserve",
        "starter": "titular,titulares,starter",
        "status": "status,situacao,condicao,titular reserva,titular ou reserva",
        "sector": "setor,setor de origem,origem,sector,home,home sector",
        "gender": "sexo,genero,gender,sex",
        "feminine": "feminino,feminina,feminine,female",
        "team": "time,equipe,clube,team,nome do time,nome da equipe,nome do clube,team name",
        "manager": "tecnico,tecnica,tecnico a,treinador,treinadora,treinador a,tec,manager,coach,"
        "nome do tecnico,nome da tecnica,nome do treinador,nome da treinadora",
        "age": "idade,age",
        "detail": "altura,peso,pe,pe bom,pe preferido,pe dominante,perna boa,nacionalidade,pais,"
        "naturalidade,cidade,cidade natal,nascimento,data de nascimento,foto,aparencia,historia,"
        "biografia,personalidade,capitao,capita,captain,height,weight,foot,nationality",
    }
)
GENDERS = index(
    {
        "feminine": "f,fem,feminino,feminina,mulher,mulheres,ela,female,feminine,woman,women",
        "masculine": "m,masc,masculino,masculina,h,homem,homens,ele,male,masculine,man,men",
        "mixed": "misto,mista,mixed,outro,nb,nao binario,nao binaria",
    }
)
CAPTAIN = terms("c,cap,capt,cpt,capitao,capita,captain,vice capitao,vice capita,capitao do time")
HARMLESS = terms("canhoto,canhota,destro,destra,ambidestro,ambidestra,e,com,tem")
TOTALS = terms("total,totais,total geral,media,medias,soma")
NAME_PARTICLES = terms("de,da,do,das,dos,e,di,del,della,van,von,der,la,le,el,al,bin,du,y")


def column(title: str) -> str | None:
    """Also reads `Habilidade (HA)`, `HA - Habilidade` and `H.A.`."""
    if title.strip() == "#":
        return "number"
    halves = title.replace(")", "(").replace(" - ", "(").split("(")[:2]
    readings = dict.fromkeys((title, title.replace(".", ""), *halves))
    return next((COLUMNS[word] for word in map(fold, readings) if word in COLUMNS), None)


def has_stats(fields: Fields) -> bool:
    return not fields.keys().isdisjoint(STAT_KEYS)


def has_name(fields: Fields) -> bool:
    return not fields.keys().isdisjoint(NAME_KEYS)


def undecorated(text: str) -> str:
    return text.strip(_DECORATION.replace(">", "") if "<" in text else _DECORATION)


# Positions in full, abbreviated, feminine, plural or in English.
_ONE_PLAYER = index(
    {
        "GO": "go,gol,gl,gr,g,goleiro,goleira,arqueiro,arqueira,guarda redes,guarda metas,"
        "goalkeeper,keeper,goalie",
        "ZG": "zg,zag,zc,zd,z,d,def,zagueiro,zagueira,quarto zagueiro,quarta zagueira,4o zagueiro,"
        "beque,libero,defensor,defensora,defender,centre back,center back,central defender,sweeper",
        "LT": "lt,lat,ld,le,l,lateral,ala,full back,fullback,left back,right back,wing back,"
        "wingback,left wing back,right wing back",
        "VO": "vo,vol,vl,v,volante,primeiro volante,segundo volante,primeira volante,"
        "segunda volante,1o volante,2o volante,1a volante,2a volante,cabeca de area,"
        "medio volante,defensive midfielder,defensive mid,holding midfielder",
        "ME": "me,mei,mc,md,mo,mat,m,meia,meio campista,meiocampista,meia atacante,meia armador,"
        "meia armadora,armador,armadora,ponta de lanca,midfielder,central midfielder,"
        "attacking midfielder,left midfielder,right midfielder,playmaker",
        "AT": "at,ata,atc,ca,pd,pe,sa,a,atac,atacante,centroavante,centro avante,segundo atacante,"
        "segunda atacante,2o atacante,ponta,avante,forward,striker,winger,centre forward,"
        "center forward,second striker,left winger,right winger,left wing,right wing,attacker",
    }
)
# In any other case than capitals, these are likelier a name: `St. Clair`, `Cam`.
_CAPITALS_ONLY = index(
    {
        "GO": "gk,gks",
        "ZG": "df,cb,ze,zgd,zge",
        "LT": "lb,rb,lwb,rwb,wb,fb,ltd,lte,lad,lae",
        "VO": "dm,cdm,dmf",
        "ME": "mf,cm,cam,am,lm,rm,amf,cmf,mid,ma,mec,mld,mle",
        "AT": "fw,fwd,st,cf,lw,rw,ss,att,atq,pta,ptd,pte",
    }
)
_GROUPS = index(
    {
        "GO": "goleiros,goleiras,arqueiros,arqueiras,goalkeepers,keepers",
        "ZG": "zagueiros,zagueiras,zaga,defesa,defensores,defensoras,beques,dupla de zaga,"
        "linha de defesa,sistema defensivo,setor defensivo,defenders,defence,defense,"
        "centre backs,center backs",
        "LT": "laterais,alas,full backs,fullbacks,wing backs",
        "VO": "volantes,volancia,defensive midfielders",
        "ME": "meias,meio,meios,meio campo,meio de campo,meio campistas,meiocampistas,meiuca,"
        "meio campos,armadores,armadoras,meias atacantes,midfield,midfielders",
        "AT": "atacantes,ataque,pontas,centroavantes,dupla de ataque,trio de ataque,"
        "setor ofensivo,forwards,strikers,wingers,attack,attackers",
    }
)
_CODES = _ONE_PLAYER | _CAPITALS_ONLY | _GROUPS
_QUALIFIERS = terms(
    "direito,direita,direitos,direitas,dir,esquerdo,esquerda,esquerdos,esquerdas,esq,d,e,central,"
    "centrais,ofensivo,ofensiva,ofensivos,ofensivas,of,defensivo,defensiva,defensivos,defensivas,"
    "avancado,avancada,recuado,recuada,de ligacao,de contencao,de area,de criacao,pela direita,"
    "pela esquerda"
)
# A flank tells nothing: a man plays on the `lateral direita` too.
_FEMININE = terms(
    "goleira,goleiras,arqueira,arqueiras,zagueira,zagueiras,defensora,defensoras,armadora,"
    "armadoras,primeira,segunda,1a,2a,ofensiva,ofensivas,avancada,recuada,jogadora,jogadoras,"
    "substituta,substitutas,capita"
)
_MASCULINE = terms(
    "goleiro,goleiros,arqueiro,arqueiros,zagueiro,zagueiros,defensor,defensores,armador,"
    "armadores,primeiro,segundo"
)
POSITION_STARTS = frozenset(name.partition(" ")[0] for name in _CODES) | {"1", "2", "4"}
POSITION_CODES = frozenset(position.lower() for position in Position)


def _core(words: str) -> str:
    """`lateral` of `lateral direito`."""
    parts = words.split()
    for size in (2, 1, 1):
        if len(parts) > size and " ".join(parts[-size:]) in _QUALIFIERS:
            del parts[-size:]
    return " ".join(parts)


def position(text: str) -> Position | None:
    """For text that stands where a position is expected."""
    words = fold(text)
    code = _CODES.get(words) or _CODES.get(_core(words))
    return Position(code) if code else None


def is_surely_a_position(text: str, *, after_a_name: bool = False) -> bool:
    """For text that might also be a name, like `Lê`, `Sa` or the `Le` of `Le Tissier`."""
    if position(text) is None:
        return False
    short = text.rstrip(".:")
    words = fold(short)
    if len(_core(words)) == 1:
        return False
    if len(short) > 3 or words == "ala":
        return True
    if not short.isascii() or short.isupper():
        return short.isascii()
    if after_a_name or words in _CAPITALS_ONLY:
        return words == "gk" and not after_a_name
    return len(short) == 3 or words in POSITION_CODES


def is_group(text: str) -> bool:
    """`Zagueiros` and `Zaga` head several players."""
    return _core(fold(text)) in _GROUPS


def gender(text: str) -> str:
    """A key of `GENDERS`, or nothing for words of common gender."""
    words = fold(text).split()
    if not _FEMININE.isdisjoint(words):
        return "feminine"
    return "" if _MASCULINE.isdisjoint(words) else "masculine"


# A name that holds one of these may be more than a name.
KEYWORDS = HARMLESS.union(" ".join((*COLUMNS, *GENDERS, *CAPTAIN, *_CODES, *_QUALIFIERS)).split())

# These tell what people say around a sheet from the names that are in it.
_FUNCTION_WORDS = terms(
    "que,pra,pro,para,com,sem,tem,eu,meu,minha,meus,nao,se,por,em,no,na,nos,todos,todas,todo,ta,"
    "esta,estao,foi,vai,vou,agora,mas,pode,sao,ser,um,uma,ja,so,subiu,caiu,cada,quem,voce,vc"
)
_GREETINGS = terms(
    "oi,ola,eae,eai,opa,fala,salve,segue,seguem,narrador,narradora,galera,pessoal,valeu,vlw,flw,"
    "obrigado,obrigada,abraco,abracos,abs,att,blz,bom dia,boa tarde,boa noite,boa sorte,bom jogo,"
    "meu time,minha ficha,minha escalacao,minha equipe,e ai"
)
_PLEASANTRIES = frozenset(word for phrase in _GREETINGS for word in phrase.split()) | terms(
    "a,o,ao,todos,todas,pra,para,nos,ficha,escalacao,aqui,esta,ta,vai,do,da,gente,muito,um,mestre"
)
_CLUB_WORDS = terms("fc,ec,sc,f c,e c,clube,futebol,esporte,atletico")


def _holds(text: str, phrases: frozenset[str]) -> bool:
    words = fold(text).split()
    pairs = map(" ".join, pairwise(words))
    return not phrases.isdisjoint(words) or not phrases.isdisjoint(pairs)


def names_a_club(text: str) -> bool:
    return _holds(text, _CLUB_WORDS)


def is_greeting(text: str) -> bool:
    """Speaks to the narrator, whatever else it says."""
    lower_case = any(word.islower() and word not in NAME_PARTICLES for word in text.split())
    return (lower_case and _holds(text, _GREETINGS)) or is_pleasantry(text)


def is_pleasantry(text: str) -> bool:
    """Says nothing but hello or goodbye."""
    return _holds(text, _GREETINGS) and _PLEASANTRIES.issuperset(fold(text).split())


def is_sentence(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha() and word not in NAME_PARTICLES]
    return len(words) > 2 and not all(word[0].isupper() for word in words)


def is_chatter(text: str) -> bool:
    """Surer than `is_sentence`: even a name typed in lower case has none of these words."""
    words = text.split()
    return len(words) > 1 and any(w.islower() and fold(w) in _FUNCTION_WORDS for w in words)


def is_remark(text: str) -> bool:
    """In doubt it is not, since a small number may be a stat under a bad label."""
    figures = "".join(c if c.isdigit() or c in "/hº" else " " for c in text).split()
    if any(figure.isdigit() and len(figure) <= 2 for figure in figures):
        return False
    has_figures = ":" in text or any(map(str.isdigit, text))
    return is_sentence(text) or is_greeting(text) or text.endswith(("!", "?")) or has_figures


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

    @property
    def fields(self) -> Fields:
        """What it says of one player, when it stands on his own line."""
        status = "" if self.reserve is None else "reserva" if self.reserve else "titular"
        return {k: text for k, text in (("position", self.position), ("status", status)) if text}


def without_formation(text: str) -> str:
    return re.sub(FORMATION, "", text) if any(map(str.isdigit, text)) else text


def _is_several_positions(text: str) -> bool:
    parts = text.replace("/", ",").replace(" e ", ",").replace(" E ", ",").split(",")
    return len(parts) > 1 and all(map(is_group, parts))


def heading(text: str) -> Heading | None:
    """`Reservas do time`, `Zagueiros`, `Goleiro reserva`, `Titulares (4-4-2)` and the like."""
    if len(text) > _LONGEST:
        return None
    if any(map(str.isdigit, text)):
        text = re.sub(r"\((?:até |m[aá]x\.? )?\d+(?: \w+)?\)", "", without_formation(text))
    words = fold(text).split()
    if " ".join(words) in _ABSENT:
        return Heading(None, "", absent=True)
    feminine = gender(text) == "feminine"
    if STATUS_WORDS.isdisjoint(words):
        bare = undecorated(text).strip("[]()")
        labels = text.rstrip().endswith(":") and bare.isascii() and position(bare)
        if labels or is_surely_a_position(bare):
            return Heading(None, " ".join(words), feminine)
        return Heading(None, "", feminine) if _is_several_positions(bare) else None
    return _with_status(words, feminine)


def _with_status(words: list[str], feminine: bool) -> Heading | None:
    reserve = not _RESERVE_WORDS.isdisjoint(words)
    rest = [word for word in words if word not in STATUS_WORDS]
    if _FILLERS.issuperset(rest):
        return Heading(reserve, "", feminine)
    if position(" ".join(rest)):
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
