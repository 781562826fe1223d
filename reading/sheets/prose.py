"""Tells what people say around a sheet from the names that are in it."""

from itertools import pairwise

from narrador.reading.sheets.vocabulary import NAME_PARTICLES, terms
from narrador.reading.text import fold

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
