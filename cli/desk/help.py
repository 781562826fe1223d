"""The desk's own page of help."""

from narrador.cli.parsing.help import page

_TEXT = """Copie no navegador os últimos posts do tópico e cole aqui, com Ctrl+V. Confira a \
proposta e tecle Enter: o post já sai copiado, para você colar no fórum.

Ou digite um comando. Só as aspas duplas juntam palavras; os outros sinais são texto comum."""
_KEYS = [
    ("Tab", "Completa o nome ou o comando. Na linha vazia, traz o próximo."),
    ("Setas", "Trazem as linhas já digitadas, ou escolhem uma resposta."),
    ("PgUp, PgDn", "Rolam o post. A roda do mouse rola qualquer parte."),
    ("Clique", "Põe um nome na linha, dá uma resposta ou abre um spoiler."),
    ("Esc", "Fecha a consulta, limpa a linha ou larga a proposta."),
    ("F1", "Esta ajuda; com um comando na linha, a dele."),
    ("F2", "Consulta uma regra."),
    ("F3", "Abre o espaço da sua narração, que entra no próximo lance."),
    ("F4, Ctrl+Z", "Anula o último registro, depois de perguntar."),
    ("F5", "Copia de novo o post, ou a consulta que está na tela."),
    ("F6", "Troca de partida, ou começa outra."),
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


def text() -> str:
    return page(
        "cole os posts, ou digite um comando", _TEXT, {"Comandos": _COMMANDS, "Teclas": _KEYS}
    )
