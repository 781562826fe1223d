"""Puts our block into the bytes of a PowerShell profile, and keeps all that is the narrator's."""

import codecs
import os
import re
from typing import NamedTuple

from narrador.cli.completion.powershell_script import FIRST_LINE, LAST_LINE, SCRIPT

# What version 1.0 appended at each install. Whoever disliked its Tab menu deleted the first lines.
_OLD_OPENING = (
    "Import-Module PSReadLine",
    "Set-PSReadLineKeyHandler -Chord Tab -Function MenuComplete",
)
_OLD_BODY = """
$scriptblock = {
    param($wordToComplete, $commandAst, $cursorPosition)
    $Env:_NARRADOR_COMPLETE = "complete_powershell"
    $Env:_TYPER_COMPLETE_ARGS = $commandAst.ToString()
    $Env:_TYPER_COMPLETE_WORD_TO_COMPLETE = $wordToComplete
    narrador | ForEach-Object {
        $commandArray = $_ -Split ":::"
        $command = $commandArray[0]
        $helpString = $commandArray[1]
        [System.Management.Automation.CompletionResult]::new(
            $command, $command, 'ParameterValue', $helpString)
    }
    $Env:_NARRADOR_COMPLETE = ""
    $Env:_TYPER_COMPLETE_ARGS = ""
    $Env:_TYPER_COMPLETE_WORD_TO_COMPLETE = ""
}
Register-ArgumentCompleter -Native -CommandName narrador -ScriptBlock $scriptblock
"""
# Not anchored to the start of a line: it was glued to a last line that had no line end.
_OLD_BLOCK = (
    "".join(rf"(?:{re.escape(line)}\r?\n)?" for line in _OLD_OPENING)
    + r"\s+".join(map(re.escape, _OLD_BODY.split()))
    + r"\r?\n?"
)
# A first line that has lost its last must not swallow the text up to the next block.
_OUR_BLOCK = re.compile(rf"{FIRST_LINE}(?:(?!{FIRST_LINE}).)*?{LAST_LINE}", re.DOTALL)
# UTF-32 first, as its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# Gives back any bytes as they came, so UTF-8 and ANSI need not be told apart.
_BYTE_FOR_BYTE = "latin-1"


class UnreadableProfileError(Exception):
    """Damaged, or in an encoding that cannot be told."""


class SignedProfileError(Exception):
    """Any change would void its signature."""


class Edited(NamedTuple):
    content: bytes
    removed_old_block: bool
    # The narrator has changed it, so it is no longer ours to remove.
    kept_old_block: bool


def _decode(content: bytes) -> tuple[bytes, str, str, int]:
    """The mark, the encoding, the text, and how many old blocks were in the way."""
    mark = next((mark for mark in (*_MARKS, codecs.BOM_UTF8) if content.startswith(mark)), b"")
    encoding, body, removed = _MARKS.get(mark, _BYTE_FOR_BYTE), content[len(mark) :], 0
    if mark in _MARKS:
        # Version 1.0 appended single bytes to these too.
        body, removed = re.subn(_OLD_BLOCK.encode(), b"", body)
    try:
        text = body.decode(encoding, "surrogatepass")
    except UnicodeDecodeError as error:
        raise UnreadableProfileError from error
    if "\0" in text:
        raise UnreadableProfileError
    return mark, encoding, text, removed


def _ended(text: str, line_end: str) -> str:
    return text + line_end if text and not text.endswith("\n") else text


def _with_one_block(text: str, line_end: str) -> str:
    block = SCRIPT.replace("\n", line_end)
    before, *after = _OUR_BLOCK.split(text)
    if after:
        return before + block + "".join(after)
    return _ended(text, line_end) + block + line_end


def with_script(content: bytes) -> Edited:
    mark, encoding, text, removed = _decode(content)
    if "# SIG # Begin signature block" in text:
        raise SignedProfileError
    first_line_end = re.search(r"\r?\n", text)
    line_end = first_line_end[0] if first_line_end else os.linesep
    *before_old_blocks, rest = re.split(_OLD_BLOCK, text)
    text = "".join(_ended(part, line_end) for part in before_old_blocks) + rest
    return Edited(
        mark + _with_one_block(text, line_end).encode(encoding, "surrogatepass"),
        removed_old_block=bool(removed or before_old_blocks),
        kept_old_block='$Env:_NARRADOR_COMPLETE = "complete_powershell"' in text,
    )
