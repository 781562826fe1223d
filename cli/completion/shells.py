"""Hooks the Tab key into the narrator's shell.

Typer's own options for this answer in English, so its helpers are called directly.
PowerShell gets a script and an installer of our own. Typer's script leaves variables set, and its
installer loosens the execution policy, appends again each time and spoils a UTF-16 profile.
"""

import base64
import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from typer import _completion_classes, _completion_shared
from typer.core import TyperGroup

from ...reading.errors import InputError, OutputError, os_cause
from ...reading.text import from_argument, one_line
from ...reading.words import listing
from ...service.press import Outcome
from ..console import terminal
from .offers import candidates

REQUEST_VARIABLE = "_NARRADOR_COMPLETE"
REQUEST = "offer_powershell"
LINE_VARIABLE = "_NARRADOR_LINE"

# How a profile is known to have the script, or the line that loads it.
MARK = "narrador: tecla Tab"

# It keeps to what PowerShell 5.1 has, and to ASCII, which reads the same in any code page. The
# request is set on the child process alone, so the window has nothing to restore, even after
# Ctrl+C. The answer is read as UTF-8, past the console's code page.
SCRIPT = rf"""# {MARK}
Register-ArgumentCompleter -Native -CommandName narrador, narrador.exe -ScriptBlock {{
    param($word, $command, $cursor)
    $process = $null
    try {{
        $program = $command.GetCommandName(), 'narrador' |
            ForEach-Object {{ Get-Command $_ -CommandType Application -ErrorAction Ignore }} |
            Select-Object -First 1
        if (-not $program) {{ return }}
        $length = $cursor - $command.Extent.StartOffset
        $line = $command.Extent.Text.PadRight($length).Substring(0, $length)

        $start = [System.Diagnostics.ProcessStartInfo]::new($program.Path)
        $start.UseShellExecute = $false
        $start.WorkingDirectory = (Get-Location -PSProvider FileSystem).ProviderPath
        $start.EnvironmentVariables['{REQUEST_VARIABLE}'] = '{REQUEST}'
        $start.EnvironmentVariables['{LINE_VARIABLE}'] = $line
        $start.RedirectStandardInput = $true
        $start.RedirectStandardOutput = $true
        $start.RedirectStandardError = $true
        $start.StandardOutputEncoding = [System.Text.Encoding]::UTF8

        $process = [System.Diagnostics.Process]::Start($start)
        $process.StandardInput.Close()
        $null = $process.StandardError.ReadToEndAsync()
        $answer = $process.StandardOutput.ReadToEndAsync()
        if (-not $answer.Wait(10000)) {{ $process.Kill(); return }}
        foreach ($offer in $answer.Result.Split("`n")) {{
            $fields = $offer.TrimEnd("`r").Split("`t")
            if ($fields.Count -eq 3) {{
                [System.Management.Automation.CompletionResult]::new(
                    $fields[0], $fields[1], 'ParameterValue', $fields[2])
            }}
        }}
    }} catch {{
        if ($global:Error.Count) {{ $global:Error.RemoveAt(0) }}
    }} finally {{
        if ($process) {{ $process.Dispose() }}
    }}
}}"""


# In PowerShell a backslash is an ordinary letter, and typographic quotes count as plain ones.
_SINGLE = "'‘’‚‛"
_DOUBLE = '"“”„'
# A quote may be open still: the line is half typed.
_PIECE = re.compile(
    rf"""(?P<gap>(?:\s|`\r?\n)+)
    | [{_SINGLE}] (?P<single>(?:[^{_SINGLE}]|[{_SINGLE}]{{2}})*) [{_SINGLE}]?
    | [{_DOUBLE}] (?P<double>(?:`.|[^{_DOUBLE}]|[{_DOUBLE}]{{2}})*) [{_DOUBLE}]?
    | `?(?P<letter>.)""",
    re.VERBOSE | re.DOTALL,
)
# After a single dash, PowerShell would split the word at a dot or a colon.
_SAFE_UNQUOTED = re.compile(r"-\w+|(?:--|[\w./\\])[\w./\\:=+-]*")


class Word(NamedTuple):
    text: str = ""
    # Tab replaces only what follows the last comma outside quotes. This is what stays.
    kept: str = ""


def _unquoted(piece: re.Match[str]) -> str:
    if piece["single"] is not None:
        return re.sub(f"[{_SINGLE}](.)", r"\1", piece["single"])
    if piece["double"] is not None:
        return re.sub(f"[`{_DOUBLE}](.)", r"\1", piece["double"])
    return piece["letter"]


def split(line: str) -> list[Word]:
    """The last word is the one being typed: empty, if the line ends in a space."""
    words = [Word()]
    for piece in _PIECE.finditer(line):
        if piece["gap"]:
            words.append(Word())
        else:
            text = words[-1].text + _unquoted(piece)
            words[-1] = Word(text, text if piece[0] == "," else words[-1].kept)
    return words


def quote(text: str) -> str:
    if _SAFE_UNQUOTED.fullmatch(text):
        return text
    return "'" + re.sub(f"[{_SINGLE}]", r"\g<0>\g<0>", text) + "'"


def _powershell_offers(root: TyperGroup, words: list[Word]) -> list[str]:
    """What to insert, its label and its tip. None is empty, or PowerShell would throw."""
    *before, typed = words
    try:
        items = candidates(root, [word.text for word in before[1:]], typed.text)
    except Exception:
        # An error would land in the middle of the line being typed.
        if os.environ.get("NARRADOR_DEBUG"):
            raise
        return []
    offers = []
    for option, value, tip in items:
        text = (option + value).removeprefix(typed.kept)
        if label := one_line(text.removeprefix(option)):
            offers.append(f"{quote(text)}\t{label}\t{one_line(tip) or label}")
    return offers


_SCRIPT_NAME = "narrador-tab.ps1"
# All ASCII, even if the folder's name has accents.
_LOADING_LINE = f'. "$PSScriptRoot/{_SCRIPT_NAME}" # {MARK}'
_SIGNATURE = "# SIG # Begin signature block"
# UTF-32 first, as its byte order mark begins with that of UTF-16.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")

# In Base64, or the console's code page would spoil the accents of the path.
_QUESTION = (
    "$answers = $PROFILE, (Get-ExecutionPolicy), "
    "(Get-ExecutionPolicy -Scope MachinePolicy), (Get-ExecutionPolicy -Scope UserPolicy); "
    "[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($answers -join [char]10))"
)
# A new window will not have this one's policy, and 5.1 cannot load the modules of 7.
_NOT_INHERITED = ("PSEXECUTIONPOLICYPREFERENCE", "PSMODULEPATH")
_PATIENCE_IN_SECONDS = 60


class _Settings(NamedTuple):
    profile: Path
    blocks_profile: bool
    # By group policy, which the narrator cannot override.
    policy_is_imposed: bool


def _by_hand(shell: str) -> str:
    return (
        "Abra o perfil com notepad $PROFILE e cole nele o que este comando mostra: "
        f"narrador --mostrar-autocompletar {shell}"
    )


def _ask(shell: str) -> _Settings:
    variables = {
        name: text for name, text in os.environ.items() if name.upper() not in _NOT_INHERITED
    }
    try:
        done = subprocess.run(
            [shell, "-NoProfile", "-NonInteractive", "-Command", _QUESTION],
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE_IN_SECONDS,
            check=True,
        )
        answers = base64.b64decode(done.stdout.strip().rpartition(b"\n")[2]).decode()
        profile, policy, *group_policies = answers.split("\n")
        if not Path(profile).is_absolute():
            raise ValueError(profile)
    except FileNotFoundError as error:
        raise OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    except (OSError, subprocess.SubprocessError, ValueError) as error:
        raise OutputError(
            f"O {shell} não informou onde fica o seu perfil. {_by_hand(shell)}"
        ) from error
    return _Settings(Path(profile), policy in ("Restricted", "AllSigned"), policy in group_policies)


def _addition(profile: Path, shell: str) -> bytes:
    """The loading line in the profile's own encoding, or nothing if it is there already."""
    content = profile.read_bytes() if profile.exists() else b""
    # ASCII is the same in ANSI and in UTF-8, so those two need not be told apart.
    wide = (name for name in _WIDE_ENCODINGS if content.startswith("\ufeff".encode(name)))
    encoding = next(wide, "latin-1")
    text = content.decode(encoding, "replace")
    if MARK in text:
        return b""
    if _SIGNATURE in text:
        cause = "o arquivo perderia a assinatura digital"
    elif {"\0", "\ufffd"} & set(text):
        cause = "não reconheci a codificação do arquivo"
    else:
        gap = os.linesep if text and not text.endswith("\n") else ""
        return f"{gap}{_LOADING_LINE}{os.linesep}".encode(encoding)
    raise OutputError(f"Não mexi em {profile}, porque {cause}. {_by_hand(shell)}")


def _policy_notice(is_imposed: bool) -> str:
    remedy = (
        "Ela foi definida por quem administra este computador, e só essa pessoa pode mudá-la."
        if is_imposed
        else "O narrador não mexe nela. Se quiser permitir os scripts criados neste computador, "
        "rode no PowerShell: Set-ExecutionPolicy RemoteSigned -Scope CurrentUser"
    )
    return (
        "a política de execução do PowerShell bloqueia o perfil. Enquanto for assim, ele "
        f"mostra um erro ao abrir, e a tecla Tab não completa os comandos. {remedy}"
    )


def _install_in_powershell(shell: str) -> Outcome:
    """The profile is only ever appended to, so nothing of the narrator's is rewritten."""
    settings = _ask(shell)
    profile = settings.profile
    try:
        addition = _addition(profile, shell)
        profile.parent.mkdir(parents=True, exist_ok=True)
        profile.with_name(_SCRIPT_NAME).write_text(f"{SCRIPT}\n", encoding="ascii")
        if addition:
            with profile.open("ab") as file:
                file.write(addition)
    except OSError as error:
        raise OutputError(
            f"Não consegui atualizar {error.filename or profile}: {os_cause(error)}."
        ) from error
    outcome = "foi atualizado" if addition else "já estava em dia"
    notices = [_policy_notice(settings.policy_is_imposed)] if settings.blocks_profile else []
    message = f"Pronto: {profile} {outcome}. Feche o terminal e abra-o de novo."
    return Outcome(notices=notices, message=message)


_POWERSHELLS = ("powershell", "pwsh")


def answered_tab(root: TyperGroup, arguments: list[str]) -> bool:
    """Answers PowerShell. The other shells are left for Typer to answer, when `root` runs."""
    if arguments:
        # No shell's Tab passes any: this is a command, in a window that has the variable set.
        del os.environ[REQUEST_VARIABLE]
        return False
    if os.environ[REQUEST_VARIABLE] != REQUEST:
        _completion_classes.completion_init()
        return False
    for offer in _powershell_offers(root, split(from_argument(os.environ.get(LINE_VARIABLE, "")))):
        terminal.write(offer)
    return True


def _shell(words: list[str]) -> str:
    known = [shell.value for shell in _completion_shared.Shells]
    name = words[0].lower() if words else _completion_shared._get_shell_name()
    if name is None or name not in known:
        raise InputError(f"Diga, depois da opção, qual é o seu terminal: {listing(known, 'ou')}.")
    return name


def show(words: list[str]) -> Outcome:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        return Outcome(text=SCRIPT)
    script = _completion_shared.get_completion_script(
        prog_name="narrador", complete_var=REQUEST_VARIABLE, shell=shell
    )
    return Outcome(text=script)


def install(words: list[str]) -> Outcome:
    shell = _shell(words)
    if shell in _POWERSHELLS:
        return _install_in_powershell(shell)
    try:
        _, path = _completion_shared.install(shell, "narrador", REQUEST_VARIABLE)
    except FileNotFoundError as error:
        raise OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    return Outcome(message=f"Pronto: {path} foi atualizado. Feche o terminal e abra-o de novo.")
