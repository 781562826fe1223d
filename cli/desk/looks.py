"""The desk's layout, its colours and its page of help."""

from rich.color import parse_rgb_hex
from rich.terminal_theme import TerminalTheme
from textual.theme import Theme

from ..commands.menu import help_page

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
#question.inbox { max-height: 50%; }
#messages { max-height: 4; padding-left: 1; }
#hint { height: 1; padding: 0 1; }
#prose {
    height: 3; border: solid $primary-muted; scrollbar-size-vertical: 1;
    border-title-color: $foreground; border-subtitle-color: $foreground;
}
#prose:focus { height: 40%; border: solid $primary; }
#entry { dock: bottom; margin-bottom: 1; height: 1; background: $primary 25%; }
#entry Label { padding: 0 1; text-style: bold; }
#line { width: 1fr; background: transparent; overflow-x: hidden; }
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


_TEXT = """Cole aqui, com Ctrl+V, o endereço do tópico: a mesa passa a buscar as ordens, e Enter \
mostra a proposta. Ou cole os últimos posts. Confira e tecle Enter: o post já sai copiado, para \
você colar no fórum.

Ou digite um comando. Só as aspas duplas juntam palavras; os outros sinais são texto comum."""
_KEYS = [
    ("Tab", "Completa o nome ou o comando. Na linha vazia, traz o próximo."),
    ("Setas", "Trazem as linhas já digitadas, ou escolhem uma resposta."),
    ("PgUp, PgDn", "Rolam o post. A roda do mouse rola qualquer parte."),
    ("Clique", "Põe um nome na linha, dá uma resposta ou abre um spoiler."),
    ("Letra, Enter", "Na proposta, põe ou tira um jogador. A maiúscula o faz principal."),
    ("Esc", "Fecha a consulta, limpa a linha ou larga a proposta."),
    ("F1", "Esta ajuda; com um comando na linha, a dele."),
    ("F2", "Consulta uma regra."),
    ("F3", "Abre o espaço da sua narração, que entra no próximo lance."),
    ("F4, Ctrl+Z", "Anula o último registro, depois de perguntar."),
    ("F5", "Copia de novo o post, ou a consulta que está na tela."),
    ("F6", "Mostra as pendências de cada partida, para trocar ou começar outra."),
    ("F7", "Faz um post que cobra a ordem de quem falta."),
    ("F9", "Põe o técnico automático no lugar de quem falta, e mostra a proposta."),
    ("F8", "Troca as cores: claras ou escuras."),
    ("Ctrl+Q, sair", "Sai. Tudo o que foi narrado já está gravado."),
]
_COMMANDS = [
    ("Lance", "ataque Paulo Jorge --contra Rui Caio --dados 5,6,3,4,2,7"),
    ("Finalização", "chute Mateus"),
    ("Falta", "falta --cartao amarelo"),
    ("Apito", "partida sorteio, partida intervalo, partida fim"),
    ("Erro em um lance antigo", "corrigir 2, com o número do post"),
    ("Todos os outros", "ajuda"),
]


def explained() -> str:
    return help_page(
        "cole os posts, ou digite um comando", _TEXT, {"Comandos": _COMMANDS, "Teclas": _KEYS}
    )
