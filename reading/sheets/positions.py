"""The names of positions: in full, abbreviated, feminine, plural or in English."""

from narrador.reading.sheets.vocabulary import index, terms
from narrador.reading.text import fold
from narrador.rules.team import Position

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
FIRST_WORDS = frozenset(name.partition(" ")[0] for name in _CODES) | {"1", "2", "4"}
OUR_CODES = frozenset(position.lower() for position in Position)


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


def is_unmistakable(text: str, *, after_a_name: bool = False) -> bool:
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
    return len(short) == 3 or words in OUR_CODES


def is_group(text: str) -> bool:
    """`Zagueiros` and `Zaga` head several players."""
    return _core(fold(text)) in _GROUPS


def gender(text: str) -> str:
    """A key of `vocabulary.GENDERS`, or nothing for words of common gender."""
    words = fold(text).split()
    if not _FEMININE.isdisjoint(words):
        return "feminine"
    return "" if _MASCULINE.isdisjoint(words) else "masculine"
