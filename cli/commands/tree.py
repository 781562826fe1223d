"""The tree of commands. Each is `module.function`, and then its Portuguese names."""

from ...service.press import Outcome
from .menu import Menu, Switch


def _version(_words: list[str]) -> Outcome:
    from importlib.metadata import version

    return Outcome(text=f"narrador {version('narrador')}")


def _show_completion(words: list[str]) -> Outcome:
    from ..completion.shells import show

    return show(words)


def _install_completion(words: list[str]) -> Outcome:
    from ..completion.shells import install

    return install(words)


ODDS = Menu(
    "odds chances probabilidades",
    """Calcula as chances exatas de uma ação, sem rolar dados.

Exemplo:
  narrador chances ataque Paulo Jorge Mateus --contra Rui Caio -t aurora -o cometa""",
    {
        "Comandos": [
            "actions.odds_attack ataque atacar",
            "actions.odds_tackle roubada desarme",
            "actions.odds_shot chute chutar",
            "actions.odds_cross cruzamento cruzar",
        ]
    },
)

MATCH = Menu(
    "match partida",
    """Abre, conduz e encerra uma partida, que fica guardada em um arquivo.

Exemplo:
  narrador partida nova aurora cometa""",
    {
        "Do começo ao fim": [
            "match.new nova",
            "match.toss sorteio",
            "match.halftime intervalo",
            "match.end fim encerrar",
        ],
        "Consultas": [
            "match.status situacao placar",
            "match.log historico",
            "match.list_ lista listar",
        ],
        "Ajustes": [
            "match.topic topico",
            "match.managers tecnicos",
            "match.nickname apelido",
            "match.kickoff saida",
            "match.plan instrucoes",
            "match.phrase frase",
        ],
        "Casos especiais": [
            "match.extra_time prorrogacao",
            "match.shootout penaltis",
            "match.walkover wo",
            "proofs.restore restaurar",
        ],
    },
)

LEAGUE = Menu(
    "league liga campeonato",
    """Conduz um campeonato: jogos, classificação, artilharia e suspensões.

Exemplo:
  narrador liga nova "Taça do Fórum" aurora cometa trovoada veteranos""",
    {
        "Jogos": [
            "league.new nova",
            "league.fixtures jogos",
            "league.play jogar",
            "league.result resultado",
            "league.results resultados",
            "league.walkover wo",
            "league.auto automatico",
        ],
        "Posts": [
            "league.round_ rodada",
            "league.table classificacao tabela",
            "league.scorers artilharia artilheiros",
            "league.suspensions suspensoes",
            "league.absences ausencias",
        ],
        "Organização": [
            "league.deduct punir",
            "league.refund devolver",
            "league.withdraw retirar desistencia",
            "league.sheet elenco",
            "league.set_ regulamento",
            "league.undo desfazer",
        ],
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
        "Para começar": [
            "lookups.desk mesa",
            "actions.attack ataque atacar",
            "actions.shot chute chutar",
            "lookups.rule regra regras",
        ],
        "Outros lances": [
            "actions.tackle roubada desarme",
            "actions.cross cruzamento cruzar",
            "orders.spend gastar",
            "orders.move mover",
            "orders.sub substituir substituicao",
            "orders.foul falta",
            "actions.roll rolar",
        ],
        "Partida": [
            MATCH,
            "thread.read ler",
            "thread.inbox_ pendencias",
            "match.auto automatico",
            "match.undo desfazer",
            "orders.adjust ajustar ajuste",
            "match.post repostar postar",
            "proofs.verify verificar conferir",
        ],
        "Campeonato": [LEAGUE, "workshop.generate gerar"],
        "Consultas e ferramentas": [
            "thread.primer cartilha",
            "lookups.team time ficha",
            "lookups.fatigue cansaco",
            "lookups.ce emocional",
            ODDS,
            "workshop.simulate simular",
            "workshop.templates modelos",
        ],
    },
    {
        "version": Switch("versao", "Mostra a versão.", _version),
        "install-completion": Switch(
            "instalar-autocompletar",
            "Faz a tecla Tab completar comandos, jogadores, setores e regras. Aceita o nome "
            "do terminal: bash, zsh, fish, powershell ou pwsh.",
            _install_completion,
        ),
        "show-completion": Switch(
            "mostrar-autocompletar", "Só mostra o script que faz isso.", _show_completion
        ),
    },
)
