"""A squad written in a random mix of forms reads back the same, and damage never goes unseen."""

import random
import re
from pathlib import Path

import pytest

from narrador.reading.errors import InputError
from narrador.reading.sheets.load import parse

NAMES = "Otávio,D'Ávila,Zé Luís,Sá,Lê,Jean-Pierre,Léo Jr.,Conceição,Lucas Lima,Caê,Ênio,Tião,Rui"
WORDS = {
    "GO": ("GO", "Goleiro", "GK"),
    "ZG": ("ZAG", "Zagueira", "DF"),
    "LT": ("LD", "Lat. Esq.", "Lateral-direito"),
    "VO": ("VOL", "Volante", "CDM"),
    "ME": ("ME", "Meia", "Midfielder"),
    "AT": ("ATA", "Centroavante", "FW"),
}
POSITIONS = ("GO", "ZG", "ZG", "LT", "LT", "VO", "ME", "ME", "ME", "AT", "AT", "GO", "AT")
FORMS = (
    "{n} {pos} {name} (HA {ha}, CE {ce}, PC {pc})",
    "[*]{n}. [b]{name}[/b] - {pos} - Hab: {ha} / CE: {ce} / Cansaço: {pc}",
    "• {n} – {name} ({pos}) pc={pc} ha={ha} ce={ce}",
    "{pos}: {name} #{n} (C) {bare}",
    "{n} {pos} {name} (HA [s]9[/s] {ha}, CE {ce}, PC {pc})",
    "\nNome: {name}\nPosição: {pos}\nCamisa: {n}\nHA: {ha}\nCE: {ce}\nPC: {pc}\n",
)
POSTS = ("{}", "Mensagem por Zé_57 Sáb Dez 05, 2026 9:12 pm\n\n{}\n_________________\nCampeão!")
ADDED = ("7", "42", "²", "?", "HA 2", "CE", "xyz", "ZG", "+1", "(5)")


def written(rng):
    order, separator = rng.sample(["ha", "ce", "pc"], 3), rng.choice(["/", "-", " | ", ", ", " "])
    lines, squad = ["Vila Âmbar", f"({'/'.join(order).upper()})"], []
    for n, (name, pos) in enumerate(zip(rng.sample(NAMES.split(","), 13), POSITIONS, strict=True)):
        stats = {"ha": rng.randint(3, 7), "ce": rng.randint(1, 5), "pc": rng.randint(7, 12)}
        bare = separator.join(str(stats[key]) for key in order)
        lines += [rng.choice(["Reservas", "BANCO:"])] if n == 11 else []
        form, word = rng.choice(FORMS), rng.choice(WORDS[pos])
        lines.append(form.format(n=n + 1, pos=word, name=name, bare=bare, **stats))
        squad.append((name, n + 1, pos, *stats.values(), n >= 11))
    return "\n".join(lines), squad


def read(text, encoding="utf-8"):
    sheet = parse(text.encode(encoding), Path("t.txt"), 10)
    told = [re.sub(r'o trecho riscado "9" \(linha \d+\)', "", n) for n in sheet.notices]
    return [(*player[:6], player.reserve) for player in sheet.team.players], told


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_forms_reads_back(seed):
    rng = random.Random(seed)
    text, squad = written(rng)
    saved = rng.choice(POSTS).format(text).replace("\n", rng.choice(["\n", "\r\n", "<br>\n"]))
    saved = saved.replace(" ", rng.choice(" \xa0"))
    assert read(saved, rng.choice(["utf-8-sig", "utf-16", "cp1252"]))[0] == squad


@pytest.mark.parametrize("seed", range(40))
def test_a_token_added_or_damaged_reads_the_same_or_is_told(seed):
    rng = random.Random(seed)
    text, squad = written(rng)
    text = text.replace("[s]9[/s] ", "")
    usual = read(text)[1]
    body = text.index(")")
    gaps = [found.start() for found in re.finditer("[ \n]", text) if found.start() > body]
    figures = [found for found in re.finditer(r"\d+|HA|CE|PC", text) if found.start() > body]
    for _ in range(4):
        gap, figure = rng.choice(gaps), rng.choice(figures)
        damage = rng.choice([f"{figure[0]}²", f"{figure[0]},5", f"{figure[0]}O", "S"])
        for damaged in (
            f"{text[:gap]} {rng.choice(ADDED)}{text[gap:]}",
            text[: figure.start()] + damage + text[figure.end() :],
        ):
            try:
                found, notices = read(damaged)
            except InputError:
                continue
            changed = set(damaged.split("\n")) - set(text.split("\n"))
            assert found == squad or notices != usual, changed
