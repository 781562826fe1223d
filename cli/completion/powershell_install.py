"""Installs our script in PowerShell's profile, and says what is left for the narrator to do."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from narrador.cli.completion import powershell_settings
from narrador.cli.completion.powershell_profile import (
    Edited,
    SignedProfileError,
    UnreadableProfileError,
    with_script,
)
from narrador.cli.completion.powershell_settings import Settings
from narrador.cli.console import terminal
from narrador.cli.console.front import Front
from narrador.reading.errors import os_cause

_ALLOW_OWN_SCRIPTS = "Set-ExecutionPolicy RemoteSigned -Scope CurrentUser"


def _save(profile: Path, content: bytes) -> None:
    """Whole or not at all, and through a link if the profile is one."""
    profile = profile.resolve()
    if profile.exists() and not os.access(profile, os.W_OK):
        raise PermissionError(errno.EPERM, os.strerror(errno.EPERM))
    profile.parent.mkdir(parents=True, exist_ok=True)
    draft = profile.with_name(f"{profile.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        if profile.exists():
            shutil.copymode(profile, draft)
        draft.replace(profile)
    finally:
        with suppress(OSError):
            draft.unlink()


def _advice(settings: Settings, edited: Edited) -> list[str]:
    advice = []
    if settings.blocks_profile:
        remedy = (
            "Ela foi definida por quem administra este computador, e só essa pessoa pode mudá-la."
            if settings.policy_is_imposed
            else "O narrador não mexe nela. Se quiser permitir os scripts criados neste "
            f"computador, rode no PowerShell: {_ALLOW_OWN_SCRIPTS}"
        )
        advice.append(
            "a política de execução do PowerShell bloqueia o perfil. Enquanto for assim, ele "
            f"mostra um erro ao abrir, e a tecla Tab não completa os comandos. {remedy}"
        )
    if edited.removed_old_block and settings.user_is_unrestricted:
        advice.append(
            "a instalação antiga deixou a sua política de execução em Unrestricted, que aceita "
            f"qualquer script. Para uma mais segura, rode no PowerShell: {_ALLOW_OWN_SCRIPTS}"
        )
    if edited.kept_old_block:
        advice.append(
            "o perfil ainda tem um trecho da instalação antiga, que não apaguei porque foi "
            'editado. Apague-o à mão: é o que contém "complete_powershell".'
        )
    return advice


def install(front: Front, shell: str) -> None:
    settings = powershell_settings.ask(shell)
    profile = settings.profile
    by_hand = f"Cole nele o que este comando mostra: narrador --mostrar-autocompletar {shell}"
    try:
        before = profile.read_bytes() if profile.exists() else b""
        edited = with_script(before)
        if edited.content != before:
            _save(profile, edited.content)
    except OSError as error:
        raise terminal.OutputError(
            f"Não consegui atualizar {profile}: {os_cause(error)}."
        ) from error
    except UnreadableProfileError as error:
        raise terminal.OutputError(
            f"Não reconheci a codificação de {profile}, e por isso não mexi no arquivo. {by_hand}"
        ) from error
    except SignedProfileError as error:
        raise terminal.OutputError(
            f"Não mexi em {profile}, porque o arquivo perderia a assinatura digital. {by_hand}"
        ) from error
    outcome = "já estava em dia" if edited.content == before else "foi atualizado"
    replaced = ", e o trecho da instalação antiga saiu" if edited.removed_old_block else ""
    front.tell(f"Pronto: {profile} {outcome}{replaced}. Feche o terminal e abra-o de novo.")
    for advice in _advice(settings, edited):
        front.tell(f"Aviso: {advice}")
