"""The tree of commands."""

from narrador.cli.context.workspace import Workspace
from narrador.cli.parsing.menu import Menu, Switch


def _version(work: Workspace, _words: list[str]) -> None:
    from importlib.metadata import version

    work.front.write(f"narrador {version('narrador')}")


def _show_completion(work: Workspace, words: list[str]) -> None:
    from narrador.cli.completion.shells import show

    show(work.front, words)


def _install_completion(work: Workspace, words: list[str]) -> None:
    from narrador.cli.completion.shells import install

    install(work.front, words)


ODDS = Menu(
    "odds",
    """Calcula as chances exatas de uma ação, sem rolar dados.

Exemplo:
  narrador chances ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa""",
    {"Comandos": {name: f"odds_{name}" for name in ("attack", "tackle", "shot", "cross")}},
)

MATCH = Menu(
    "match",
    """Abre, conduz e encerra uma partida, que fica guardada em um arquivo.

Exemplo:
  narrador partida nova aurora cometa""",
    {
        title: {name: f"match_{name.replace('-', '_')}" for name in names}
        for title, names in {
            "Do começo ao fim": ("new", "toss", "halftime", "end"),
            "Consultas": ("status", "log", "list"),
            "Ajustes": ("managers", "kickoff", "plan", "phrase"),
            "Casos especiais": ("extra-time", "shootout", "walkover", "restore"),
        }.items()
    },
)

LEAGUE = Menu(
    "league",
    """Conduz um campeonato: jogos, classificação, artilharia e suspensões.

Exemplo:
  narrador liga nova "Taça do Fórum" aurora cometa trovoada veteranos""",
    {
        title: {name: f"league_{name}" for name in names}
        for title, names in {
            "Jogos": ("new", "fixtures", "play", "result", "results", "walkover", "auto"),
            "Posts": ("round", "table", "scorers", "suspensions"),
            "Organização": ("deduct", "refund", "withdraw", "sheet", "set", "undo"),
        }.items()
    },
)

ROOT = Menu(
    "narrador",
    """Resolve os lances do RPG de futebol e escreve o post, pronto para colar no fórum.

Para narrar, basta a mesa. Cada comando tem a sua ajuda: narrador ataque --ajuda. Para \
experimentar, há quatro times de exemplo: aurora, cometa, trovoada e veteranos.

Exemplos:
  narrador mesa
  narrador ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa""",
    {
        "Para começar": {name: name for name in ("desk", "attack", "shot", "rule")},
        "Outros lances": {
            name: name for name in ("tackle", "cross", "spend", "move", "sub", "foul", "roll")
        },
        "Partida": {
            "match": MATCH,
            **{name: name for name in ("read", "auto", "undo", "adjust", "post", "verify")},
        },
        "Campeonato": {"league": LEAGUE, "generate": "generate"},
        "Consultas e ferramentas": {
            **{name: name for name in ("team", "fatigue", "ce")},
            "odds": ODDS,
            **{name: name for name in ("simulate", "templates")},
        },
    },
    {
        "version": Switch("Mostra a versão.", _version),
        "install-completion": Switch(
            "Faz a tecla Tab completar comandos, jogadores, setores e regras. Aceita o nome "
            "do terminal: bash, zsh, fish, powershell ou pwsh.",
            _install_completion,
        ),
        "show-completion": Switch("Só mostra o script que faz isso.", _show_completion),
    },
)


def run_command(words: list[str], work: Workspace) -> int:
    """Its exit code. Errors are left for the caller to word."""
    return ROOT.main(words, prog_name="narrador", standalone_mode=False, obj=work) or 0
