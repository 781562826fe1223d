import re
import shlex
import subprocess
import sys

import pytest

from narrador.match.proof import derivation
from narrador.reading import tags
from narrador.rules.house import HouseRules
from narrador.templates.rulebook import topics
from support import surface, walkthrough
from support.commands import command_names, leaves, option_names
from support.manual import FENCE, PAGES, named_in, text
from support.proofs import proof_vector
from support.running import ROOT, write

RULINGS = {topic.id for topic in topics.load() if topic.source == "ruling"}


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in text(page)])
def test_documented_commands_print_what_the_docs_show(narrador, page):
    for language, file, body in FENCE.findall(text(page)):
        if file:
            write(file, body)
        for example in body.split("$ narrador ")[1:] if language == "console" else ():
            command, *expected = example.strip().split("\n")
            result = narrador.ok(command)
            post = result.out.replace("[/td][td]", " ").replace("[/tr]", "\n")
            post = re.sub(r"\[spoiler=[^]]*\]", "\n", post)
            printed = (line.strip() for line in (tags.strip_tags(post) + result.err).split("\n"))
            for line in expected:
                assert line in printed, command


def test_the_guide_plays_the_match_that_was_worked_out_by_hand():
    commands = iter(re.findall(r"^\$ narrador (.*)$", text("guia.md"), re.MULTILINE))
    assert all(step[0] in commands for step in walkthrough.STEPS)


def test_the_guides_other_commands_work_in_a_match(match):
    table = text("guia.md").partition("### Quando precisar")[2].partition("##")[0]
    commands = re.findall(r"`narrador ([^`]+)`", table.replace(" --copiar", ""))
    assert [match(command).code for command in commands] == [0] * 11


@pytest.mark.parametrize("path", leaves())
def test_the_examples_in_the_help_are_well_formed(match, path):
    write("topico.txt", "Ataque: Paulo\nDefesa: Rui")
    if path == "match restore":
        write("topico.txt", "\n".join(proof_vector()))
    if path.startswith("league"):
        write("resultados.txt", "Aurora 1 x 0 Cometa")
        match.ok("league new Taça aurora cometa veteranos --system double")
        match.ok("league result cometa aurora 0x0")
        match.ok("league deduct cometa 3 --reason atraso")
    match.ok(
        "match new aurora cometa --sealed --match", "final.narrador" if "phrase" in path else "x"
    )
    for example in re.findall(r"^  narrador (.*)$", match.ok(f"{path} --help").out, re.MULTILINE):
        # These need a moment of the match that only an earlier play gives.
        if path in ("spend", "foul", "undo"):
            match.ok("attack Paulo --against Rui --dice 7,7,1,1,2,1")
        forced = ["--override"] if path in ("match toss", "match extra-time") else []
        result = match("", *shlex.split(example), *forced)
        is_understood = "já existe" in result.err or "precisa de um terminal" in result.err
        assert result.code != 2 or is_understood, result.err


def test_the_managers_page_is_the_post_that_the_command_prints(narrador):
    page = re.sub(r"\*\*|`", "", text("tecnicos.md"))
    _, *lines = narrador.ok("primer --format text").out.splitlines()
    assert [line for line in lines if line not in page] == ["-- As linhas --"]


def test_the_derivation_runs_without_our_program_and_matches_it():
    section = text("proof.md").partition("## The derivation")[2]
    (_, _, script), (_, _, vector) = FENCE.findall(section)[:2]
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-"], input=script.encode(), capture_output=True
    )
    assert done.stdout.decode().splitlines() == vector.splitlines()
    secret, phrases = "0123456789abcdef" * 4, ["Vai, Aurora!", "É hoje"]
    dice = [derivation.die(secret, phrases, number, 8) for number in range(1, 9)]
    assert (
        vector == f"{derivation.seal_of(secret)}\n{dice} {derivation.die(secret, phrases, 1, 20)}\n"
    )


def test_every_command_and_option_is_documented_in_both_languages():
    named, page = named_in("commands.md"), text("commands.md")
    for path in leaves():
        assert f"`{path}" in page
        assert command_names()[path.split()[-1]][0] in named
    for spellings in option_names():
        assert set(spellings[:2]) <= named


def test_every_json_key_is_documented(narrador):
    keys = {
        name
        for group, names in surface.current(narrador).items()
        for name in names
        if "keys" in group
    }
    assert {key.rpartition(".")[2] for key in keys} - named_in("json.md") == set()


def test_every_ruling_and_house_rule_is_documented():
    assert (RULINGS | set(HouseRules._fields)) - named_in("rulings.md") == set()


def test_every_ruling_has_a_test_and_every_one_cited_exists():
    def cited(folder, pattern):
        sources = (path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
        found = " ".join(names for source in sources for names in re.findall(pattern, source))
        return set(re.findall(r'["`]([a-z-]+)["`]', found))

    assert cited("tests", r"ruling\((.*)\)") == RULINGS
    assert cited("rules", r"[Rr]ulings? (`[a-z-]+`(?: and `[a-z-]+`)?)") <= RULINGS


def anchors(page):
    titles = re.findall(r"^#+ (.*)$", FENCE.sub("", text(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http)([^)#"]*)#?([^)"]*)', FENCE.sub("", text(page)))
    for file, anchor in links:
        target = PAGES[page].parent / (file or page)
        assert target.exists()
        assert not anchor or anchor in anchors(target.name)
