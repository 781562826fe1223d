import base64
import codecs
import os
import subprocess
from pathlib import Path

import pytest

from narrador.cli.completion.powershell_script import FIRST_LINE, SCRIPT

OWN = "# Configuração do Zé\r\nSet-Alias n narrador\r\n"
BLOCK = f"{SCRIPT}\n".replace("\n", "\r\n")
ENCODINGS = [
    (b"", "utf-8"),
    (b"", "cp1252"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
]


@pytest.fixture
def profile(tmp_path):
    return tmp_path / "João D'Ávila" / "perfil.ps1"


@pytest.fixture
def install(narrador, monkeypatch, profile):
    """Installs over `content`, with a stand-in for PowerShell."""

    def run(content=None, policy="RemoteSigned", group_policy="Undefined"):
        def powershell(command, **_):
            assert "Set-" not in " ".join(command)
            answers = "\n".join([str(profile), policy, policy, group_policy, "Undefined"])
            return subprocess.CompletedProcess(command, 0, base64.b64encode(answers.encode()))

        if content is not None:
            profile.parent.mkdir(exist_ok=True)
            profile.write_bytes(content)
        monkeypatch.setattr(subprocess, "run", powershell)
        return narrador("--install-completion powershell")

    return run


@pytest.mark.parametrize("shell", ["powershell", "pwsh"])
def test_the_script_shown_is_ours_and_fits_any_encoding(narrador, shell):
    shown = narrador.ok("--show-completion", shell).out
    assert shown == f"{SCRIPT}\n"
    assert shown.isascii()


def test_a_missing_profile_is_created(install, profile):
    assert (
        install().err == f"Pronto: {profile} foi atualizado. Feche o terminal e abra-o de novo.\n"
    )
    assert profile.read_text() == f"{SCRIPT}\n"
    assert list(profile.parent.iterdir()) == [profile]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_the_profile_keeps_its_bytes_and_gets_one_block(install, profile, mark, encoding):
    install(mark + OWN.encode(encoding))
    assert "já estava em dia" in install().err
    assert profile.read_bytes() == mark + (OWN + BLOCK).encode(encoding)


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_old_blocks_go_in_whichever_encoding(install, profile, old_block, mark, encoding, line_end):
    old, own = old_block.replace("\n", line_end), OWN.encode(encoding)
    result = install(mark + own + old.encode("ascii") * 3 + own + old.encode(encoding))
    assert "o trecho da instalação antiga saiu" in result.err
    assert profile.read_bytes() == mark + (OWN + OWN + BLOCK).encode(encoding)


def test_an_old_block_glued_to_a_line_leaves_that_line_whole(install, profile, old_block):
    install(f"{OWN}cd jogos{old_block}ls".encode())
    assert profile.read_bytes().decode() == f"{OWN}cd jogos\r\nls\r\n{BLOCK}"


def test_another_programs_block_stays(install, profile, old_block):
    other = old_block.replace("narrador", "outro").replace("NARRADOR", "OUTRO")
    assert "antiga" not in install(other.encode()).err
    install((other + old_block).encode())
    assert profile.read_text() == f"{other}{SCRIPT}\n"


def test_an_edited_old_block_stays_and_is_reported(install, profile, old_block):
    edited = old_block.replace("narrador |", "narrador | Sort-Object |")
    assert "Apague-o à mão" in install(edited.encode()).err
    assert profile.read_text() == f"{edited}{SCRIPT}\n"


def test_our_block_is_updated_where_it_stands(install, profile):
    install((OWN + BLOCK.replace("10000", "1") + OWN).encode())
    assert profile.read_bytes().decode() == OWN + BLOCK + OWN


def test_a_stray_first_line_swallows_nothing(install, profile):
    install(f"{FIRST_LINE}\r\n{OWN}".encode())
    install()
    assert profile.read_bytes().decode() == f"{FIRST_LINE}\r\n{OWN}{BLOCK}"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (OWN.encode("utf-16") + b"x", "codificação"),
        (OWN.encode("utf-16-le"), "codificação"),
        (b"ls\r\n# SIG # Begin signature block\r\n", "assinatura"),
    ],
)
def test_a_profile_that_would_be_spoilt_is_left_alone(install, profile, content, cause):
    result = install(content)
    assert result.code != 0
    assert cause in result.err
    assert profile.read_bytes() == content


def test_a_failed_write_leaves_the_profile_whole(install, profile, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "")

    monkeypatch.setattr(Path, "replace", locked)
    assert "Não consegui atualizar" in install(b"ls").err
    assert [path.read_bytes() for path in profile.parent.iterdir()] == [b"ls"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_linked_profile_stays_a_link(install, profile, tmp_path):
    profile.parent.mkdir()
    profile.symlink_to(tmp_path / "dotfile")
    install(OWN.encode())
    assert (tmp_path / "dotfile").read_bytes().decode() == OWN + BLOCK


@pytest.mark.parametrize("policy", ["Restricted", "AllSigned"])
def test_a_blocking_policy_is_left_for_the_narrator_to_change(install, policy):
    assert "Set-ExecutionPolicy RemoteSigned -Scope CurrentUser" in install(policy=policy).err
    imposed = install(policy=policy, group_policy=policy).err
    assert "quem administra" in imposed
    assert "Set-ExecutionPolicy" not in imposed


def test_the_policy_that_the_old_install_loosened_is_reported_on_windows(install, old_block):
    told = install(old_block.encode(), policy="Unrestricted").err
    assert ("Unrestricted" in told) == (os.name == "nt")


def test_a_missing_powershell_is_named(narrador, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError

    monkeypatch.setattr(subprocess, "run", missing)
    assert "Não encontrei o terminal pwsh" in narrador("--install-completion pwsh").err


def test_a_senseless_answer_points_to_the_install_by_hand(narrador, monkeypatch):
    monkeypatch.setattr(
        subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0, b"?")
    )
    assert "--mostrar-autocompletar pwsh" in narrador("--install-completion pwsh").err
