from pathlib import Path

import pytest

from narrador.templates.render import BUILT_IN
from support.running import SAMPLES, write

SHOT = f"shot Mateus {SAMPLES} --dice 6,3"


def test_one_template_is_overridden_and_the_rest_fall_back(narrador):
    write("m/shot.j2", "Força {{ shot_force }} de {{ shooter.label | big }}", "cp1252")
    assert narrador.ok(f"{SHOT} --templates m").out == "Força 6 de [size=16]Mateus[/size]\n"
    assert narrador.ok("team aurora --templates m") == narrador.ok("team aurora")


def test_a_shared_part_may_be_overridden_and_set_once(narrador):
    write("m/_situation.j2", "Bola de {{ ball.team }}")
    write("narrador.toml", 'modelos = "m"')
    assert narrador.ok(SHOT).out.endswith("Bola de Cometa\n")


def test_the_copied_templates_give_the_same_post_and_are_never_overwritten(narrador):
    narrador.ok("templates m")
    assert narrador.ok(f"{SHOT} --templates m") == narrador.ok(SHOT)
    write("m/shot.j2", "meu")
    narrador.ok("templates m")
    assert Path("m/shot.j2").read_text() == "meu"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{% if %}", "erro de sintaxe"),
        ("{{ placar }}", "variável desconhecida"),
        ("{{ 1 | nada }}", "erro de sintaxe"),
        ("{{ 1 / 0 }}", "erro ao preencher"),
        ("{{ ''.__class__.__mro__ }}", "proibida"),
        ("{{ row.__globals__ }}", "proibida"),
        ("{{ dice.append(1) }}", "proibida"),
        ("{% include '../segredo.j2' %}", "não existe"),
        ("{% include 'segredo.txt' %}", "não existe"),
        ("{{ 'a' * 1000000000 }}", "demais"),
        ("{{ 9 ** 99999999 }}", "demais"),
        ("{% for n in range(1000000) %}{% endfor %}", "demais"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "demais"),
    ],
)
def test_a_broken_or_prying_template_is_named_with_its_line(narrador, source, cause):
    write("segredo.j2", "segredo")
    write("m/segredo.txt", "segredo")
    write("m/shot.j2", f"primeira linha\n{source}")
    message = narrador.refuses(f"{SHOT} --templates m")
    assert "shot.j2, linha 2" in message
    assert cause in message


def test_a_template_that_leaves_a_tag_open_is_refused(narrador):
    write("m/shot.j2", '[spoiler="x"]')
    assert "sem par" in narrador.refuses(f"{SHOT} --templates m")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("{{ placar }}", "variável desconhecida"),
        ("{% for n in range(9999) %}" * 3 + "{{ 'gol' * 99 }}" + "{% endfor %}" * 3, "demais"),
        ("{% include 'attack.j2' %}", "demais"),
    ],
    ids=["unknown", "loops", "includes itself"],
)
def test_a_broken_template_stores_nothing_and_frees_the_match(match, source, cause):
    write("m/attack.j2", source)
    assert cause in match.refuses("attack Paulo --against Rui --templates m")
    assert match.json("attack Paulo --against Rui")["entry"] == 2


# From the files that version 1.0 exported.
OLD_COMMENTARY = "{% set s, k = shooter.label, keeper.label %}{{ s }} finaliza"
OLD_VERDICT = '{{ parts.verdict("O GOLEIRO SEGURA!", "bad") }}'
OLD_ORIGIN = '{% macro dice_origin() %}{{ {"typed": "Dados"}[dice_source] }}{% endmacro %}'


@pytest.mark.parametrize(
    ("name", "source"),
    [("shot.j2", OLD_COMMENTARY), ("shot.j2", OLD_VERDICT), ("_parts.j2", OLD_ORIGIN)],
)
def test_a_template_of_version_one_is_refused_with_the_remedy(match, name, source):
    match.ok("match shootout")
    before = match.status()
    write(f"m/{name}", source)
    message = match.refuses("shot Mateus --dice 2,6 --templates m")
    assert f"{name}: é da versão 1.0" in message
    assert "narrador modelos PASTA" in message
    assert match.status() == before


def test_its_commentary_may_be_carried_into_todays_template(narrador):
    todays = (BUILT_IN / "shot.j2").read_text(encoding="utf-8")
    write("m/shot.j2", todays.replace("{{ narration }}", OLD_COMMENTARY))
    assert "[i]Mateus finaliza[/i]" in narrador.ok(f"{SHOT} --templates m").out
