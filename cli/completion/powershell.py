"""The Tab key in PowerShell: our script, and the answer that it asks for."""

import os
import re
from typing import NamedTuple

from typer.core import TyperGroup

from ...reading.text import from_argument, one_line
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


class Offer(NamedTuple):
    """No field is empty, or PowerShell would throw."""

    inserted: str
    label: str
    tip: str


def _offers(root: TyperGroup, words: list[Word]) -> list[Offer]:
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
            offers.append(Offer(quote(text), label, one_line(tip) or label))
    return offers


def answer(root: TyperGroup) -> None:
    for offer in _offers(root, split(from_argument(os.environ.get(LINE_VARIABLE, "")))):
        terminal.write("\t".join(offer))
