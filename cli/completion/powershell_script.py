"""The block that goes into a PowerShell profile.

It keeps to what PowerShell 5.1 has, and to ASCII, which reads the same in any profile's encoding:
hence a Portuguese without accents. The request is set on the child process alone, so the window
has nothing to restore, even after Ctrl+C. The answer is read as UTF-8, past the console's code
page.
"""

REQUEST_VARIABLE = "_NARRADOR_COMPLETE"
REQUEST = "offer_powershell"
LINE_VARIABLE = "_NARRADOR_LINE"

FIRST_LINE = "# >>> narrador: tecla Tab >>>"
LAST_LINE = "# <<< narrador: tecla Tab <<<"

SCRIPT = rf"""{FIRST_LINE}
# Escrito por narrador --instalar-autocompletar. Para desinstalar, apague este bloco.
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
}}
{LAST_LINE}"""
