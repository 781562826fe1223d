"""One post of prose into an order. Aurora is the book's squad."""

import pytest

from narrador.rules import orders as o
from support.orders import GAME, name, party, read


def before(post):
    def told(step):
        if isinstance(step, o.SubOrder):
            return f"{name(step.leaving)}>{name(step.entering)}"
        if isinstance(step, o.MoveOrder):
            return f"{name(step.player)}:{step.sector}"
        moved = [] if step.player is None else [name(step.player)]
        return "+".join([*step.moves, *moved, *["play"] * step.force_in_play])

    return " ".join(map(told, post.meaning.before))


@pytest.mark.parametrize(
    ("text", "players", "intent"),
    [
        ("Ataque: Paulo, Jorge, Mateus - chute", "Paulo Jorge Mateus", "shot"),
        ("ataque: 10, 8 - segurar", "Paulo Jorge", "hold"),
        ("Paulo e Jorge (recuar)", "Paulo Jorge", "back"),
        ("Ataque:\nPaulo\nJorge\nIntenção: conduzir", "Paulo Jorge", "carry"),
        ("Ataque: Paulo - cruzamento", "Paulo", "cross"),
        ("Principal: Jorge / Apoio: Paulo, Quinho", "Jorge Paulo Quinho", "advance"),
        ("Paulo e Jorge no apoio, Mateus de principal", "Mateus Paulo Jorge", "advance"),
        ("paulo toca pro jorge, o principal e o jorge", "Jorge Paulo", "advance"),
        ("Quinho, Mateus (P), Jorge", "Mateus Quinho Jorge", "advance"),
        ("matheus recebe do estevao e manda pro gol", "Mateus Estêvão", "shot"),
        ("Mateos toca pro Osavldo e pro Estvão", "Mateus Osvaldo Estêvão", "advance"),
        ("Paulinho tabela com o Jorjão :D xD 8)", "Paulo Jorge", "advance"),
        ("o nº 9 dribla o 3 e bate cruzado", "Mateus", "shot"),
        (
            "Perdendo de 2x1 no 2º tempo, vou de 3-5-2: Paulo lança o Quinho",
            "Paulo Quinho",
            "advance",
        ),
        ("Que golaço do Mateus! Agora Jorge toca pro Paulo", "Jorge Paulo", "advance"),
        ("O Quinho errou tudo hoje. Paulo e Jorge tocam", "Paulo Jorge", "advance"),
        ("Mateus tá morto, então vai Paulo com Estêvão", "Paulo Estêvão", "advance"),
        ("poupa o Paulo e o Jorge toca pro Nando", "Jorge Nando", "advance"),
        ("sem o Paulo, Jorge e Nando tabelam", "Jorge Nando", "advance"),
        ("Paulo e Mateus descansam. Jorge conduz", "Jorge", "carry"),
        ("Jorge passa por Rui e Caio e entrega pro Quinho", "Jorge Quinho", "advance"),
        ("Mateus finge que vai chutar e toca pro Quinho", "Mateus Quinho", "advance"),
        (
            "nada de chute agora, Paulo toca pro Jorge. Na próxima eu chuto",
            "Paulo Jorge",
            "advance",
        ),
        ("Nando cruza pro Mateus cabecear", "Nando", "cross"),
        ("Mateus segura a marcação, gira e chuta sem dó", "Mateus", "shot"),
        (
            "Paulo levanta a cabeça e cruza o meio de campo tocando com o Jorge",
            "Paulo Jorge",
            "advance",
        ),
        ("Osvaldo devolve pro Heitor lá atrás, bola pra trás", "Osvaldo Heitor", "back"),
        ("Paulo e Jorge ficam trocando passes sem avançar", "Paulo Jorge", "hold"),
        ("Paulo toca pro Jorge, se Deus quiser passa", "Paulo Jorge", "advance"),
        ("Paulo e Jorge... pera, melhor: Paulo e Quinho tocando", "Paulo Quinho", "advance"),
        (
            "Tá difícil, hein? Paulo se livra do Rui e se apresenta pro Jorge",
            "Paulo Jorge",
            "advance",
        ),
    ],
)
def test_the_first_reading_of_an_attack(text, players, intent):
    post = read(text, sector="int-adv")
    assert (party(post), post.meaning.intent or "advance") == (players, intent)


@pytest.mark.parametrize(
    ("text", "players", "waiting"),
    [
        ("Jorge e Estêvão dão apoio pro Paulo, que puxa a jogada", "Paulo Jorge Estêvão", []),
        ("Paulo toca pro Jorge e ignora o Mateus", "Paulo Jorge", []),
        ("Paulo e Jorge, nao, melhor Paulo e Quinho", "Paulo Quinho", []),
        ("Jorge toca pro Paulo. Paulo inteiro e Jorge metade", "Paulo Jorge", []),
        ("Cauã vai ao fundo e cruza. Na área ficam Mateus e Quinho", "Cauã", ["Mateus", "Quinho"]),
        ("Paulo", "Paulo", []),
    ],
)
def test_these_need_no_question(text, players, waiting):
    post = read(text, sector="int-adv")
    assert (party(post), [*map(name, post.meaning.waiting)], post.doubts) == (players, waiting, ())


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Defesa: Heitor, Damião", "Heitor Damião"),
        ("o 5 pega o 10 e o 3 fica na sobra", "Osvaldo Heitor"),
        ("colo no Gilmar com o Heitor, teu 8 não me assusta", "Heitor"),
        ("Heitor nele! Cauã não deixa o Zeca respirar", "Heitor Cauã"),
        ("Osvaldo e Nando. Se o juiz deixar jogar a gente ganha", "Osvaldo Nando"),
        ("Damião marca, Heitor não vai nessa", "Damião"),
        ("Heitor dá o bote. Osvaldo, tu fica na sobra, viu?", "Heitor Osvaldo"),
    ],
)
def test_a_defence(text, players):
    assert party(read(text, defends=True)) == players


@pytest.mark.parametrize(
    ("text", "owed", "players"),
    [
        ("Quinho ajeita e Mateus solta a bomba", "shot", "Mateus"),
        ("quem bate é o Paulo, o Mateus tá nervoso", "penalty", "Paulo"),
        ("vai Mateus!!!", "shot", "Mateus"),
        ("Vicente chuta no gol", "penalty", "Vicente"),
        ("Paulo cobra o escanteio, Heitor e Mateus sobem", "cross", "Heitor Mateus"),
        ("Na área: Mateus, Damião. Cobrança do Nando", "cross", "Mateus Damião"),
        ("Mateus e Heitor sobem pro escanteio", "cross", "Mateus Heitor"),
        ("Nando cruza na cabeça do Mateus, com Quinho no rebote", "cross", "Mateus Quinho"),
    ],
)
def test_a_shot_or_a_cross(text, owed, players):
    assert party(read(text, owed=owed, sector="ga-adv")) == players


@pytest.mark.parametrize(
    ("text", "points", "steps", "players"),
    [
        ("Sai Paulo, entra Fabinho", 0, "Paulo>Fabinho", ""),
        ("troco o 8 pelo 14. Paulo sai jogando", 0, "Jorge>Fabinho", "Paulo"),
        ("Saem Paulo e Quinho, entram Fabinho e Ícaro", 0, "Paulo>Fabinho Quinho>Ícaro", ""),
        ("Ícaro entra na vaga do Quinho e já recebe do Paulo", 0, "Quinho>Ícaro", "Ícaro Paulo"),
        ("Sai Jorge, entra Fabinho. Paulo toca pra ele", 0, "Jorge>Fabinho", "Paulo Fabinho"),
        ("Sai Jorge, entra Fabinho, que treinou bem. Paulo conduz", 0, "Jorge>Fabinho", "Paulo"),
        (
            "Jorge dá lugar ao Fabinho. Fabinho toca pro Mateus",
            0,
            "Jorge>Fabinho",
            "Fabinho Mateus",
        ),
        ("Lauro substitui Damião", 0, "Damião>Lauro", ""),
        ("ME: bonus, avancar", 5, "bonus+forward", ""),
        ("ME: avancar Mateus, avancar", 4, "forward+Mateus forward", ""),
        ("ME: mais-forca", 4, "force-up", ""),
        ("gasto os 3 no bônus, Paulo avança com Jorge", 3, "bonus", "Paulo Jorge"),
        ("ativo a pressão! Paulo e Jorge", 4, "pressure", "Paulo Jorge"),
        ("não vou gastar os ME. Paulo toca", 3, "", "Paulo"),
        ("me dá uma chance, Paulo toca", 3, "", "Paulo"),
        (
            "Paulo toca pro Jorge e o Quinho corre sem bola pra área deles",
            0,
            "Quinho:ga-adv",
            "Paulo Jorge",
        ),
        ("Desloca Nando e Cauã pro nosso meio-campo. Paulo conduz", 0, "Nando:mc Cauã:mc", "Paulo"),
        ("Mover: Quinho - int-adv", 0, "Quinho:int-adv", ""),
    ],
)
def test_what_comes_before_the_play(text, points, steps, players):
    post = read(text, points=points)
    assert (before(post), party(post)) == (steps, players)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mateus chuta se tiver espaço", "condição"),
        ("Paulo ou Jorge toca pro Mateus", "escolha em aberto"),
        ("Nando cruza ou chuta", "escolha em aberto"),
        ("Ataque: Paulo, Rivaldo", '"Rivaldo", que não é de Aurora'),
        ("Paulo toca pro Rui", '"Rui", que não é de Aurora'),
        ("R10 tabela com o Jorge", '"R10", que não é de Aurora'),
        ("Paulo toca pro Rivaldo", '"Rivaldo", que não é de Aurora'),
        ("Paulo toca pro 23", '"23", que não é de Aurora'),
        ("Paulo com os dois volantes", "não diz quem é"),
        ("entra o Fabinho", "não diz quem sai"),
        ("Paulo (principal) e Jorge (principal)", "mais de um principal"),
        ("Paulo rouba a bola e Jorge fecha o meio", "A bola é de Aurora"),
    ],
)
def test_a_doubt_names_its_cause(text, cause):
    assert cause in " ".join(doubt.text for doubt in read(text).doubts)


@pytest.mark.parametrize(
    ("text", "cause", "steps"),
    [
        ("gasto 4 ME pra avançar a bola dois setores. Paulo toca", "Quantas", "forward+forward"),
        ("uso o duplo: -2 na força da jogada, pra não fazer falta", "Onde", "force-down+play"),
    ],
)
def test_what_the_marks_cannot_tell_is_asked(text, cause, steps):
    doubt = read(text, points=4).doubts[-1]
    assert cause in doubt.text
    assert before(read(text, points=4, answers={doubt.text: 1})) == steps


@pytest.mark.parametrize(
    "rest",
    [
        "protegem o gol do Vicente",
        "fecham na frente do Vicente",
        "marcam e protegem o 1",
        "marcam. Vicente fica no gol",
    ],
)
def test_the_keeper_who_is_only_behind_the_play_is_not_in_it(rest):
    assert party(read(f"Heitor e Damião {rest}", defends=True)) == "Heitor Damião"


@pytest.mark.parametrize(
    ("text", "defends"),
    [
        ("Defesa: Heitor, Damião", False),
        ("Heitor dá o bote e Osvaldo fica na sobra", False),
        ("Heitor marca o Gilmar", False),
        ("Heitor e Osvaldo seguram o ataque", False),
        ("agora é defender, né? vou de Heitor e Osvaldo", False),
        ("Defendo com Osvaldo e Nando", False),
        ("minha vez de atacar: Paulo com Jorge", True),
        ("Ataco com Paulo e Jorge", True),
        ("ataque: Paulo, Jorge - chute", True),
        ("Mateus recebe do Paulo e chuta pro gol", True),
        ("Paulo toca pro Jorge", True),
    ],
)
def test_an_order_for_the_other_role_is_a_doubt(text, defends):
    holder = "Cometa" if defends else "Aurora"
    assert f"A bola é de {holder}" in str(read(text, defends=defends).doubts)


ASKS_NEEDLESSLY = pytest.mark.xfail(
    reason="the tagger takes it for an attack, and asks", strict=True
)


@pytest.mark.parametrize(
    ("text", "defends"),
    [
        ("Heitor rouba a bola e Osvaldo toca pro Paulo", True),
        pytest.param("Jogada: Heitor, Damião", True, marks=ASKS_NEEDLESSLY),
        ("Paulo toca pro Mateus e o Jorge fica na sobra", False),
    ],
)
def test_a_hope_or_a_precaution_is_not_the_other_role(text, defends):
    assert "A bola é de" not in str(read(text, defends=defends).doubts)


@pytest.mark.parametrize("text", ["vai mago, chuta!!", "passa pro mago", "o mago conduz"])
@pytest.mark.parametrize("written", ['Paulo "Mago"', "Paulo (Mago)"])
def test_a_nickname_on_the_sheet_is_a_whole_name_even_if_a_common_word(text, written):
    paulo = [player.sheet.name for player in GAME.home.players].index("Paulo")
    players = list(GAME.home.players)
    players[paulo] = players[paulo]._replace(sheet=players[paulo].sheet._replace(name=written))
    assert party(read(text, home=GAME.home._replace(players=tuple(players)))) == "Paulo"


@pytest.mark.parametrize(
    ("text", "defends"),
    [
        ("Paulo toca pro Estêvão, e o Mateus fica lá na frente esperando", False),
        ("Heitor desarma e já liga o Mateus no contragolpe", True),
    ],
)
def test_one_who_is_meant_for_the_next_play_is_not_put_in_this_one_unasked(text, defends):
    post = read(text, defends=defends)
    assert post.doubts or "Mateus" not in party(post)
