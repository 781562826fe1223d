import re

import pytest

from narrador.reading.dice import notation
from narrador.reading.values import VALUES
from narrador.service import workspace
from support.commands import command_names, leaves, option_names
from support.running import SAMPLES, process, write

ENGLISH = re.compile(r"\b(Usage|Options|Missing|Error|No such|Invalid|Try|default|required)\b")


@pytest.mark.parametrize("path", leaves())
def test_help_is_in_portuguese_with_an_example(narrador, path):
    page = narrador.ok(f"{path} --help").out
    assert page.startswith(f"Uso: narrador {path}")
    assert re.search(r"Exemplos?:\n  narrador ", page)
    assert not ENGLISH.search(page)


@pytest.mark.parametrize("line", ["", "--ajuda", "ajuda", "partida", "odds -h", "ajuda ataque"])
def test_other_ways_to_ask_for_help(narrador, line):
    assert narrador.ok(line).out.startswith("Uso: narrador")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("atake", "Você quis dizer ataque"),
        ("sorteio", "partida sorteio"),
        ("partida voar", "não existe"),
        ("--formato json rolar", "falta o comando"),
        ("attack", "Faltou informar JOGADOR"),
        ("attack Paulo", "Faltou informar a opção --contra"),
        ("attack Paulo --against", "Falta o valor de --against"),
        ("attack Paulo --against --dice 1", "Falta o valor de --against"),
        ("attack Paulo --contar Rui", "Você quis dizer --contra"),
        ("roll -x", "não existe neste comando"),
        ("roll --copy=sim", "não leva valor"),
        ("roll --format pdf", "bbcode, texto (text) ou json"),
        ("roll --seed abc", "número inteiro"),
        ("team aurora cometa", 'Sobrou "cometa"'),
        (f"team {'x' * 300}", "comprido demais"),
        ("match new aurora", "Falta FICHA-FORA"),
    ],
)
def test_usage_errors_are_in_portuguese(narrador, line, cause):
    message = narrador.refuses(line)
    assert cause in message
    assert not ENGLISH.search(message)


def test_no_name_means_two_things_and_an_option_has_the_same_names_everywhere():
    english = [spellings[:2][-1] for spellings in option_names()]
    assert len(english) == len(set(english))
    options = {spellings[:2][-1]: spellings for spellings in option_names()}
    for table in (command_names(), options, *VALUES.values()):
        words = [word for name, others in table.items() for word in {name, *others}]
        assert len(words) == len(set(words))


def test_a_defect_is_reported_without_a_traceback(narrador, monkeypatch):
    monkeypatch.delenv("NARRADOR_DEBUG")
    monkeypatch.setattr(notation, "parse", lambda _: 1 / 0)
    result = narrador("roll")
    assert (result.code, result.out) == (1, "")
    assert result.err.startswith("Erro: Defeito do programa")


@pytest.mark.ruling("house-rules")
def test_an_option_wins_over_the_environment_and_that_over_the_file(narrador, monkeypatch):
    write(workspace.SETTINGS_FILE.name, 'forum = "phpbb"\n[regras]\ndefensor_paga = false')
    play = f"attack Paulo --against Rui {SAMPLES} --dice 6,5,1,2,3,1"
    post = narrador.ok(play).out
    assert "[spoiler" not in post
    assert "Regras da casa: quem é principal na defesa não gasta PC" in post
    monkeypatch.setenv("NARRADOR_FORUM", "forumeiros")
    monkeypatch.setenv("NARRADOR_RULES", write("r.toml", 'fouls = "auto"'))
    assert "[spoiler" in narrador.ok(play).out
    assert len(narrador.json(play)["fatigue"]) == 2
    assert "[spoiler" not in narrador.ok(f"{play} --forum phpbb").out


@pytest.mark.parametrize(
    ("name", "content", "listed"),
    [
        ("r.toml", 'moviment = "table"', "plays_per_half"),
        ("r.toml", 'movement = "free"', "per-sector"),
        ("r.toml", "defender_pays = 3", "false"),
        ("r.toml", "starting_pc = 0", "de 1 a"),
        ("r.toml", "plays_per_half = true", "número inteiro"),
        ("r.toml", "movement = table", "linha 1"),
        ("narrador.toml", 'foro = "phpbb"', "modelos"),
        ("narrador.toml", 'forum = "orkut"', "phpbb"),
        ("narrador.toml", 'modelos = "sumiu"', "não existe"),
    ],
)
def test_a_wrong_setting_lists_the_valid_ones(narrador, name, content, listed):
    write("r.toml", "")
    write(name, content)
    assert listed in narrador.refuses("team aurora --rules r.toml")


def complete(line):
    words = f"narrador {line}"
    env = {
        "_NARRADOR_COMPLETE": "complete_bash",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    done = process("", env=env)
    assert done.stderr == b""
    return done.stdout.decode().split()


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("ata", ["ataque"]),
        ("attack -t aurora Ma", ["Mateus"]),
        ("attack -t trovoada ju", ["juca-neves"]),
        (f"attack {SAMPLES} Paulo --against Rui,Ta", ["Rui,Tadeu"]),
        (f"attack {SAMPLES} Paulo --against Rui Ta", ["Tadeu"]),
        ("attack --sector int", ["int", "int-adv"]),
        ("attack -t tro", ["trovoada"]),
        ("regra imped", ["impedimento"]),
        ("attack Qu", ["Quinho"]),
        ("tackle Gi", ["Gilmar"]),
        ("sub away Yu", ["Yuri"]),
        ("move home Paulo mc", ["mc", "mc-adv"]),
    ],
)
def test_completion(match, line, offers):
    assert complete(line) == offers


def test_the_completion_script_and_the_version(narrador):
    assert "_NARRADOR_COMPLETE" in narrador.ok("--show-completion powershell").out
    assert re.fullmatch(r"narrador \d+\.\d+\.\d+\n", narrador.ok("--versao").out)


def test_a_newcomer_sees_the_few_commands_that_he_needs_first(narrador):
    first_screen = narrador.ok("--help").out.split("\n")[:23]
    first_group = "\n".join(first_screen).partition("Para começar:")[2].partition("\n\n")[0]
    listed = [row.split(",")[0].strip() for row in first_group.split("\n") if row[2:3].isalpha()]
    assert listed == ["mesa", "ataque", "chute", "regra"]


def test_a_near_command_is_suggested_before_an_option_of_that_name(narrador):
    assert "penaltis" in narrador.refuses("partida penalti")
    assert "--corrigir" in narrador.refuses("corrigir 3")
