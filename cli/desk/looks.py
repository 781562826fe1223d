"""The desk's layout and colours."""

from rich.color import parse_rgb_hex
from rich.terminal_theme import TerminalTheme
from textual.theme import Theme

CSS = """
Screen { overflow: hidden; }
Pane { height: auto; overflow: hidden hidden; scrollbar-size-vertical: 1; }
Footer { padding-left: 1; }
FooterKey.-compact { margin-right: 1; }
Pane.scrolls { overflow-y: auto; }
#score { height: 1; background: $panel; }
#pitch { max-height: 9; background: $success 12%; }
#middle { height: 1fr; }
#squads { width: 42%; max-width: 52; height: 100%; }
#post, #look-up {
    height: 100%; background: $surface;
    border-top: solid $primary; border-title-color: $foreground; border-title-style: bold;
}
#post { width: 1fr; padding-left: 1; }
#look-up { height: 1fr; }
#owed { max-height: 3; padding: 0 1; background: $panel; }
#question { max-height: 45%; padding-left: 1; }
#messages { max-height: 4; padding-left: 1; }
#hint { height: 1; padding: 0 1; }
#prose {
    height: 3; border: solid $primary-muted; scrollbar-size-vertical: 1;
    border-title-color: $foreground; border-subtitle-color: $foreground;
}
#prose:focus { height: 40%; border: solid $primary; }
#entry { height: 1; background: $primary 25%; }
#entry Label { padding: 0 1; text-style: bold; }
#line { width: 1fr; background: transparent; }
#line > .input--placeholder { color: $foreground 75%; }
"""
THEMES = {
    "dark": Theme(
        "dark", "#4d9fe8", success="#3fb765", background="#14181c", surface="#1c2228",
        panel="#28313a", foreground="#e4e8ec", accent="#f0b840",
    ),
    "light": Theme(
        "light", "#1b62a8", success="#1d8340", background="#f2f4f6", surface="#ffffff",
        panel="#dbe2e9", foreground="#1c2228", accent="#8a4b00", dark=False,
    ),
}  # fmt: skip


def _palette(theme: Theme, colours: str) -> TerminalTheme:
    """Black, red, green, yellow, blue, magenta, cyan and white, which the drawings name."""
    codes = [theme.background or "", theme.foreground or "", *colours.split()]
    back, front, *rest = (parse_rgb_hex(code.removeprefix("#")) for code in codes)
    return TerminalTheme(back, front, [*rest])


DARK_PALETTE = _palette(THEMES["dark"], "14181c ff7b72 5fd07f f0c050 79b8ff f29ad8 5ad4e0 e4e8ec")
LIGHT_PALETTE = _palette(THEMES["light"], "1c2228 c0281c 176b34 855400 1b62a8 9c2382 00687a ffffff")
