"""Saves our script beside PowerShell's profile, and adds the line that loads it.

The profile is only ever appended to, so nothing of the narrator's is rewritten.
"""

import base64
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from ...reading.errors import OutputError, os_cause
from ...service.press import Outcome
from .powershell import MARK, SCRIPT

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


def install(shell: str) -> Outcome:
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
