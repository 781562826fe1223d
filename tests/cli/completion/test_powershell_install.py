import base64
import codecs
import os
import subprocess

import pytest

from narrador.cli.completion.shells import SCRIPT

OWN = "# Configuração do Zé\r\nSet-Alias n narrador\r\n"
LINE = f'. "$PSScriptRoot/narrador-tab.ps1" # narrador: tecla Tab{os.linesep}'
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
            answers = "\n".join([str(profile), policy, group_policy, "Undefined"])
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
    assert profile.read_bytes() == LINE.encode()
    assert profile.with_name("narrador-tab.ps1").read_text() == f"{SCRIPT}\n"


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_the_profile_keeps_its_bytes_and_gets_one_line(install, profile, mark, encoding):
    install(mark + OWN.encode(encoding))
    assert "já estava em dia" in install().err
    assert profile.read_bytes() == mark + (OWN + LINE).encode(encoding)


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_an_unended_last_line_stays_a_line_of_its_own(install, profile, mark, encoding):
    install(mark + "cd seleção".encode(encoding))
    assert profile.read_bytes() == mark + f"cd seleção{os.linesep}{LINE}".encode(encoding)


def test_installing_again_renews_the_script(install, profile):
    install()
    script = profile.with_name("narrador-tab.ps1")
    script.write_text("# antigo")
    install()
    assert script.read_text() == f"{SCRIPT}\n"


def test_a_profile_that_holds_the_script_itself_gets_no_line(install, profile):
    content = f"{OWN}{SCRIPT}".encode()
    assert "já estava em dia" in install(content).err
    assert profile.read_bytes() == content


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


def test_a_failed_write_leaves_the_profile_whole(install, profile):
    profile.with_name("narrador-tab.ps1").mkdir(parents=True)
    assert "Não consegui atualizar" in install(b"ls").err
    assert profile.read_bytes() == b"ls"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_linked_profile_stays_a_link(install, profile, tmp_path):
    profile.parent.mkdir()
    profile.symlink_to(tmp_path / "dotfile")
    install(OWN.encode())
    assert (tmp_path / "dotfile").read_bytes().decode() == OWN + LINE


@pytest.mark.parametrize("policy", ["Restricted", "AllSigned"])
def test_a_blocking_policy_is_left_for_the_narrator_to_change(install, policy):
    assert "Set-ExecutionPolicy RemoteSigned -Scope CurrentUser" in install(policy=policy).err
    imposed = install(policy=policy, group_policy=policy).err
    assert "quem administra" in imposed
    assert "Set-ExecutionPolicy" not in imposed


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
