import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from narrador.cli.completion.shells import SCRIPT
from support.running import write

pytestmark = pytest.mark.skipif(not shutil.which("pwsh"), reason="needs pwsh on PATH")

# Presses Tab at the | of each line, under code page 850, and tells what else changed.
DRIVER = """
Set-StrictMode -Version Latest
$ErrorActionPreference = 'Stop'
[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(850)
function Get-State {
    Get-ChildItem env: | ForEach-Object { "$($_.Name)=$($_.Value)" }
    (Get-Variable -Scope Global).Name
    "exit $LASTEXITCODE, errors $($Error.Count), page $([Console]::OutputEncoding.CodePage)"
}
$global:LASTEXITCODE = 7
& {
    $before = Get-State
    $lines = foreach ($marked in Get-Content lines.txt) {
        $line = $marked.Replace('|', '')
        $tab = TabExpansion2 $line $marked.IndexOf('|')
        $first = $tab.CompletionMatches | Select-Object -First 1
        if (-not $first) { $line; continue }
        $line.Remove($tab.ReplacementIndex, $tab.ReplacementLength).Insert(
            $tab.ReplacementIndex, $first.CompletionText)
    }
    $changed = Compare-Object $before (Get-State) | ForEach-Object InputObject
    ConvertTo-Json @(@($lines), @($changed)) -EscapeHandling EscapeNonAscii
}
"""
NOTHING_FITS = "narrador ataque -t aurora Zz"
COMPLETED = {
    "narrador ata|": "narrador ataque",
    "echo 1; narrador ataque --seto|": "echo 1; narrador ataque --setor",
    "narrador ataque --time=au|": "narrador ataque --time=aurora",
    "narrador ataque -t cometa Sé| --setor mc": "narrador ataque -t cometa Sérgio --setor mc",
    "narrador falta --cartao | --copiar": "narrador falta --cartao amarelo --copiar",
    "narrador ataque -o cometa --contra Rui,Ál|": "narrador ataque -o cometa --contra Rui,Álvaro",
    "narrador ataque -t times/são.txt Ł|": "narrador ataque -t times/são.txt Łukasz",
    "narrador ataque -t times/são.txt D'Á|": "narrador ataque -t times/são.txt DÁvila",
    "narrador time 'meus times/|'": "narrador time 'meus times/união.txt'",
    "narrador time \"d'oeste/|": "narrador time 'd''oeste/a,b.txt'",
    'narrador time "d’el/|': "narrador time 'd’’el/$1.txt'",
    "narrador ataque -t 'd''oeste/a,b.txt' R|": "narrador ataque -t 'd''oeste/a,b.txt' 'R$100'",
    r"narrador time .\times\s|": f"narrador time .{os.sep}times{os.sep}são.txt",
    f"{NOTHING_FITS}|": NOTHING_FITS,
}


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "João D'Ávila"))
    (tmp_path / "João D'Ávila").mkdir()
    monkeypatch.setenv("POWERSHELL_TELEMETRY_OPTOUT", "1")
    monkeypatch.setenv("POWERSHELL_UPDATECHECK", "Off")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)


def pwsh(*arguments):
    done = subprocess.run(["pwsh", "-NonInteractive", *arguments], capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def press_tab(script, *lines):
    """The lines as Tab leaves them, and whatever changed in the window."""
    write("lines.txt", "\n".join(lines))
    return json.loads(pwsh("-NoProfile", "-File", write("driver.ps1", f"{script}\n{DRIVER}")))


def test_tab_completes_and_changes_nothing_else(sheets):
    assert press_tab(SCRIPT, *COMPLETED) == [list(COMPLETED.values()), []]


def test_tab_looks_in_the_folder_that_powershell_is_in(sheets):
    script = f"{SCRIPT}\nCopy-Item lines.txt times; Set-Location times"
    assert press_tab(script, "narrador ataque -t são.txt Jo|")[0] == [
        "narrador ataque -t são.txt João-Pé"
    ]


@pytest.mark.parametrize("content", [None, "not a program"])
def test_a_missing_or_broken_narrador_changes_nothing(content):
    Path("bin").mkdir()
    if content:
        Path(write("bin/narrador" + sysconfig.get_config_var("EXE"), content)).chmod(0o755)
    script = f"{SCRIPT}\n$env:PATH = Resolve-Path bin"
    assert press_tab(script, "narrador ata|") == [["narrador ata"], []]


@pytest.mark.skipif(os.name == "nt", reason="Windows' profile cannot be moved to a scratch folder")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("is_linked", [False, True])
def test_a_new_window_completes_after_an_install(narrador, encoding, is_linked):
    profile = Path("João D'Ávila/powershell/Microsoft.PowerShell_profile.ps1")
    write(profile, "$time = 'União'", encoding)
    if is_linked:
        profile.symlink_to(profile.rename("dotfile.ps1").resolve())
    narrador.ok("--install-completion pwsh")
    question = "$time; (TabExpansion2 'narrador ata' 12).CompletionMatches.CompletionText"
    assert pwsh("-Command", question).decode().split() == ["União", "ataque"]
