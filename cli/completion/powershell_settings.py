"""Asks a PowerShell where its profile is, and whether it may run it. It changes nothing."""

import base64
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from narrador.cli.console.terminal import OutputError

# In Base64, or the console's code page would spoil the accents of the path.
_QUESTION = (
    "$answers = $PROFILE, (Get-ExecutionPolicy), (Get-ExecutionPolicy -Scope CurrentUser), "
    "(Get-ExecutionPolicy -Scope MachinePolicy), (Get-ExecutionPolicy -Scope UserPolicy); "
    "[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($answers -join [char]10))"
)
# A new window will not have this one's policy, and 5.1 cannot load the modules of 7.
_NOT_INHERITED = ("PSEXECUTIONPOLICYPREFERENCE", "PSMODULEPATH")
_PATIENCE_IN_SECONDS = 60


class Settings(NamedTuple):
    profile: Path
    blocks_profile: bool = False
    # By group policy, which the narrator cannot override.
    policy_is_imposed: bool = False
    # As version 1.0 left it.
    user_is_unrestricted: bool = False


def _read(output: bytes) -> Settings:
    answers = base64.b64decode(output.strip().rpartition(b"\n")[2]).decode()
    profile, policy, users_own, *group_policies = answers.split("\n")
    if not Path(profile).is_absolute():
        raise ValueError(profile)
    return Settings(
        Path(profile),
        blocks_profile=policy in ("Restricted", "AllSigned"),
        policy_is_imposed=policy in group_policies,
        # Elsewhere there is no policy, and every scope answers this.
        user_is_unrestricted=os.name == "nt" and users_own == "Unrestricted",
    )


def ask(shell: str) -> Settings:
    try:
        done = subprocess.run(
            [shell, "-NoProfile", "-NonInteractive", "-Command", _QUESTION],
            env={
                name: text
                for name, text in os.environ.items()
                if name.upper() not in _NOT_INHERITED
            },
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE_IN_SECONDS,
            check=True,
        )
        return _read(done.stdout)
    except FileNotFoundError as error:
        raise OutputError(f"Não encontrei o terminal {shell} neste computador.") from error
    except (OSError, subprocess.SubprocessError, ValueError) as error:
        raise OutputError(
            f"O {shell} não informou onde fica o seu perfil. Abra-o com notepad $PROFILE e cole "
            f"no fim o que este comando mostra: narrador --mostrar-autocompletar {shell}"
        ) from error
