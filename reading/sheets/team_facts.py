"""Lines about the team as a whole: its name, coach, gender, standing orders, and known noise."""

import re
from itertools import groupby

from ..text import fold, one_line
from . import vocabulary
from .draft import Draft, Line
from .vocabulary import COLUMNS, GENDERS, STATS, TOTALS, terms, undecorated

_COACHES = terms("tecnico,tecnica,treinador,treinadora,manager,tec,coach")
_ASSISTANTS = terms("auxiliar,assistente,preparador,preparadora,massagista,comissao")
# These start no player's name. The ones below might, and so need their colon.
_FACTS = terms("formacao,esquema,tatica,estadio,rodada,temporada,formation,stadium")
_LABELS = terms(
    "capitao,capita,vice,captain,presidente,presidenta,dono,dona,uniforme,uniformes,cores,escudo,"
    "mascote,cidade,estado,pais,sede,fundacao,fundado,patrocinador,patrocinio,fornecedor,torcida,"
    "hino,lema,capacidade,divisao,liga,campeonato,competicao,titulos,historia,estilo,estrategia,"
    "postura,marcacao,mentalidade,batedor,batedora,batedores,batedoras,cobrador,cobradora,"
    "cobradores,cobradoras,cobrancas,penalti,penaltis,falta,faltas,escanteio,escanteios,bola,"
    "bolas,adversario,jogo,partida,data,sigla,saldo,caixa,orcamento"
)
_REMARKS = terms("obs,observacao,observacoes,ps,p,nota,edit")
_TEAM_WORDS = terms("time,equipe,elenco,futebol,clube,categoria,modalidade,selecao,liga,e,um,uma")
_TITLE_LABEL = (
    r"(?i)(?:(?:nome d[oa] )?(?:time|equipe|clube)|team(?: name)?|nome|escala[cç][aã]o|elenco"
    r"|ficha)(?: (?:feminin|masculin|mist)[oa])? ?[:=–—-] ?"
    r"|(?:escala[cç][aã]o|elenco|ficha)(?: d[oa] (?:time|equipe|clube)\b ?[:–—-]?| d[oae]s?) "
)
_TITLE_STARTS = terms("nome,time,equipe,clube,team,escalacao,elenco,ficha")

INSTRUCTION_HEADINGS = terms(
    "instrucoes,instrucao,ordens,orientacoes,plano,recado,recados,automatico,sumir,ausencia,"
    "instructions,plan"
)
_STYLE_LABELS = terms("estilo,postura,mentalidade,style")
_LONGEST_HEADING = 8
_LONGEST_PLAYER = 6


def _split(text: str) -> tuple[str, str | None]:
    """The label and its value; no value where nothing links the two."""
    links = [(text.find(link), link) for link in (":", "=", "\t", " - ", "–", "—") if link in text]
    if not links:
        return text, None
    label, _, value = text.partition(min(links)[1])
    return label, value


def is_staff(label: str) -> bool:
    words = fold(label)
    first = words.partition(" ")[0]
    return first in _COACHES or first in _ASSISTANTS or COLUMNS.get(words) == "manager"


def is_label(label: str) -> bool:
    first = fold(label).partition(" ")[0]
    return first in _FACTS or first in _LABELS or COLUMNS.get(fold(label)) in ("team", "gender")


def title(text: str) -> str:
    pictures = "".join(sign for sign in text if sign >= "\u2190" and not sign.isalnum())
    name = undecorated(undecorated(vocabulary.without_formation(text)).strip(f" {pictures}"))
    starts_with_label = fold(name).partition(" ")[0] in _TITLE_STARTS
    label = re.match(_TITLE_LABEL, name) if starts_with_label else None
    return undecorated(name[label.end() :]) if label else name


def set_manager(value: str, line: int | None, draft: Draft) -> None:
    nickname = one_line(value).strip(" *|;,•·–—:").removesuffix(" -").removeprefix("@")
    if not any(map(str.isalnum, nickname)):
        return
    if draft.manager is None:
        draft.manager = nickname
    elif draft.manager != nickname:
        where = f" (linha {line})" if line else ""
        draft.doubt(f"há mais de um técnico; vale {draft.manager}, e não {nickname[:60]}{where}")


def _read_staff(text: str, line: int, draft: Draft) -> None:
    label, value = _split(text)
    if value is None or COLUMNS.get(fold(label)) != "manager":
        label, _, value = text.partition(" ")
        if ":" in value and not value.startswith("["):
            role, _, value = value.partition(":")
            label = "" if set(fold(role).split()) & {"de", *_ASSISTANTS} else label
    if COLUMNS.get(fold(label)) == "manager":
        set_manager(value, line, draft)


def _is_total(words: list[str], *, linked: bool) -> bool:
    """`Total: 45`, `CE do time: 0` and `Média de HA 4,2`, but not `Total Futebol Clube`."""
    sums_up = not TOTALS.isdisjoint(words[:3]) or words[1:3] in (["do", "time"], ["da", "equipe"])
    names_a_stat = words[0] in STATS or (words[0] in TOTALS and not STATS.keys().isdisjoint(words))
    return (sums_up and names_a_stat) or (linked and words[0] in TOTALS and len(words) <= 4)


def _gender(words: list[str]) -> str:
    """Of `Time feminino` and `Categoria: futebol feminino`."""
    rest = [word for word in words if word not in _TEAM_WORDS]
    return GENDERS.get(rest[0], "") if len(rest) == 1 and len(rest[0]) > 4 else ""


def read(text: str, line: int, draft: Draft, *, has_stats: bool = False) -> bool:
    """Takes the line if it is about the team. One that shows stats is seldom so."""
    text = text[next((n for n, character in enumerate(text) if character.isalnum()), 0) :]
    label, value = _split(text)
    words = fold(label).split()
    if not words:
        return False
    if is_staff(label):
        if has_stats and value is None:
            draft.skip_line(line, text)
        _read_staff(re.sub(r" ?\([^()]*\d\)", "", text) if has_stats else text, line, draft)
        return True
    if _is_total(words, linked=value is not None):
        return True
    if words[0] in _REMARKS and ":" in text[:20] and (words[0] != "p" or words == ["p", "s"]):
        if has_stats or vocabulary.mentions_reserves(text):
            draft.skip_line(line, text)
        return True
    return not has_stats and _read_plain(text, words, value, draft)


def _read_plain(text: str, words: list[str], value: str | None, draft: Draft) -> bool:
    if gender := _gender(fold(text).split()):
        draft.gender = gender
        return True
    key = vocabulary.column(" ".join(words)) if value is not None else None
    if key == "gender" and fold(value or "") in GENDERS:
        draft.gender = GENDERS[fold(value or "")]
        return True
    labels_title = value is not None and words[0] in _TITLE_STARTS and key != "name"
    if labels_title and not draft.rows and re.match(_TITLE_LABEL, text):
        name = title(text)
        draft.name = name if fold(name) else draft.name
        draft.gender = _gender(words) or draft.gender
        return True
    if words[0] in _FACTS or (":" in text and words[0] in _LABELS and len(words) <= 5):
        return True
    return not fold(vocabulary.without_formation(text))


def _has_a_cue(words: list[str]) -> bool:
    from ..plans import has_a_cue

    return has_a_cue(words)


def _is_a_sentence(text: str, words: list[str]) -> bool:
    """And no player who lacks his HA, as `9 zé da vaga` is."""
    if words[0].isdigit() and len(words) <= _LONGEST_PLAYER and ")" not in text[:4]:
        return False
    is_shouted = text.isupper() and len(words) > 2
    has_small_word = any(word.islower() for word in text.split())
    return is_shouted or (len(words) > 1 and (has_small_word or _has_a_cue(words[:1])))


def _is_a_player(text: str, words: list[str]) -> bool:
    """By an HA, or by a run of bare figures."""
    figures = [word.isdigit() for word in words]
    has_run = any(all(figures[place : place + 3]) for place in range(len(words) - 2))
    has_ha = any(word.rstrip("0123456789") in ("ha", "hab", "habilidade") for word in words)
    return (has_ha and any(map(str.isdigit, text))) or (has_run and not _has_a_cue(words[:2]))


class InstructionSpotter:
    """Finds standing orders. Below `Instruções` every line is one, down to the next player."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.in_block = self.past_the_title = False

    def interrupt(self) -> None:
        self.in_block, self.past_the_title = False, True

    def takes(self, text: str) -> bool:
        words = fold(text[:2000]).split()
        if not words:
            return False
        label, colon, value = text.partition(":")
        titled = fold(label[:200]).split() if colon else []
        # `Subs:` may head the reserves, or say who replaces whom.
        swaps = not {"por", "sai", "entra", "lugar"}.isdisjoint(fold(value[:2000]).split())
        if _is_a_player(text, words) or (vocabulary.heading(f"{label[:200]}{colon}") and not swaps):
            self.interrupt()
            return False
        is_bare = not any(map(str.isalnum, value)) and len(words) <= _LONGEST_HEADING
        is_headed = not INSTRUCTION_HEADINGS.isdisjoint(titled or words) and (
            bool(colon) or self.past_the_title
        )
        if is_headed and is_bare and (colon or not _has_a_cue(words)):
            self.in_block = True
            return True
        if colon and is_staff(label) and not is_headed:
            return False
        may_be = self.past_the_title and (bool(colon) or _is_a_sentence(text, words))
        is_labelled = bool(titled) and (
            titled[0] in _STYLE_LABELS or is_headed or _has_a_cue(titled)
        )
        if self.in_block or is_labelled or (may_be and _has_a_cue(words)):
            self.draft.instructions.append(text.strip())
            return True
        return False


def without_instructions(lines: list[Line], draft: Draft) -> list[Line]:
    spotter, taken = InstructionSpotter(draft), set()
    for _, run in groupby(enumerate(lines), lambda pair: pair[1][0] - pair[0]):
        paragraph = [line for _, line in run]
        # On a player's card, `Chute: 7` and `Estilo: raçudo` are about him.
        if any(fold(text[:20]).startswith(("ha ", "habilidade ")) for _, text in paragraph):
            spotter.interrupt()
            continue
        taken |= {line for line in paragraph if spotter.takes(line[1])}
    return [line for line in lines if line not in taken]
