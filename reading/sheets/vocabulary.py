"""The labels and marks that sheets use, all as `fold` leaves them."""

from narrador.reading.text import fold


def terms(text: str) -> frozenset[str]:
    return frozenset(text.split(","))


def index(table: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in table.items() for word in words.split(",")}


STAT_KEYS = ("ha", "ce", "pc")
# By preference: a sheet that gives several calls the player by the first.
NAME_KEYS = ("name", "nickname", "full name")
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
STATUS_LETTERS = {"r": "reserva", "t": "titular"}
CAPTAIN = terms("c,cap,capt,cpt,capitao,capita,captain,vice capitao,vice capita,capitao do time")
TOTALS = terms("total,totais,total geral,media,medias,soma")
NAME_PARTICLES = terms("de,da,do,das,dos,e,di,del,della,van,von,der,la,le,el,al,bin,du,y")
_DECORATION = " \t•·●○◦▪■□►▶→➤✔✓★☆⚽*_=~#>|+:;,–—─━═│┃║╔╗╚╝┌┐└┘-"


def column(title: str) -> str | None:
    """Also reads `Habilidade (HA)`, `HA - Habilidade` and `H.A.`."""
    if title.strip() == "#":
        return "number"
    halves = title.replace(")", "(").replace(" - ", "(").split("(")[:2]
    readings = dict.fromkeys((title, title.replace(".", ""), *halves))
    return next((COLUMNS[word] for word in map(fold, readings) if word in COLUMNS), None)


def undecorated(text: str) -> str:
    return text.strip(_DECORATION.replace(">", "") if "<" in text else _DECORATION)
