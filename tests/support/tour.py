"""Commands that, run in order, reach every template and every outcome."""

from narrador.templates.rulebook import topics
from support import walkthrough
from support.proofs import proof_vector
from support.running import SAMPLES, write
from support.threads import Thread

ATTACK = f"attack Paulo Jorge Mateus --against Rui Caio {SAMPLES}"
CROSS = f"cross Mateus Quinho --against Bruno Sérgio {SAMPLES} --dice"
SHOT = f"shot Mateus {SAMPLES} --dice"
TACKLE = "tackle Onofre Tito --against Corisco -t veteranos -o trovoada --sector int --dice"
# The command, and figures from the book that its post must show.
OUTCOMES = {
    "attack-success": (f"{ATTACK} --dice 5,5,3,4,2,7", "18 x defesa 13"),
    "attack-steal-1": (f"{ATTACK} --dice 2,3,3,4,2,7", "1º GRAU"),
    "attack-steal-2": (f"{ATTACK} --dice 2,3,3,4,6,8", "2º GRAU"),
    "attack-steal-3": (f"{ATTACK} --dice 2,3,3,5,6,7 --sector int-adv", "3º GRAU"),
    "attack-counterattack": (f"{ATTACK} --dice 1,1,3,1,2,7", "-4 na próxima defesa"),
    "attack-offside": (f"{ATTACK} --dice 8,8,3,4,2,7 --sector mc-adv", "IMPEDIMENTO"),
    "attack-foul": (f"{ATTACK} --dice 2,3,3,5,6,8 --rules auto.toml", "FALTA"),
    "tackle-steal": (f"{TACKLE} 2,3,3,7,8,2", "8 x defesa 18"),
    "tackle-success": (f"{TACKLE} 2,3,3,1,1,2 --forum phpbb", "8 x defesa 5"),
    "shot-goal": (f"{SHOT} 6,3", "GOOOL"),
    "shot-misjudged": (f"{SHOT} 3,8 --header", "4 contra 8"),
    "shot-out": (f"{SHOT} 7,3 --penalty", "8 contra 3"),
    "shot-held": (f"{SHOT} 2,1 --sector ga", "= -2, que conta como 1"),
    "shot-rebound": (f"{SHOT} 3,6,4,4,5,2", "A sobra fica com Aurora"),
    "shot-corner": (f"{SHOT} 8,8", "ESCANTEIO"),
    "cross-near-post": (f"{CROSS} 6,5,1,2,3,1,1", "19 x defesa 12"),
    "cross-header": (f"{CROSS} 6,5,1,2,3,1,4", "quem cabeceia"),
    "cross-spectacular": (f"{CROSS} 6,5,1,2,3,1,7", "ESPETACULAR"),
    "cross-far-post": (f"{CROSS} 6,5,1,2,3,1,8,2,6", "Cometa, na própria intermediária"),
    "cross-corner": (f"{CROSS} 2,3,1,6,5,1,1", "13 x defesa 18"),
    "cross-throw-in": (f"{CROSS} 2,3,1,6,5,1,2", "Aurora, na intermediária adversária"),
    "cross-recovered": (f"{CROSS} 2,3,1,6,5,1,8", "Cometa, no próprio meio de campo"),
    "roll": ("roll 2d8+4d6kh1-2 --dice 8,8,1,6,3,2", "= 20"),
}
LINES = [
    *(line for line, _ in OUTCOMES.values()),
    "team trovoada",
    "ce -t trovoada -o aurora --pressure both",
    "fatigue -t veteranos --move 2 --rest",
    f"odds {ATTACK} --intent shot",
    f"odds shot 9 {SAMPLES} --all-sectors",
    f"{CROSS} 1,1,1,2,3,1",
    f"{CROSS} 8,8,1,2,3,1",
    f"{CROSS} 2,3,1,6,5,8 --rules auto.toml",
    *(
        f"{TACKLE} {dice} --rules auto.toml"
        for dice in ("1,1,1,2,3,1", "8,8,1,2,3,1", "1,2,1,8,7,8")
    ),
    "rule",
    *(f"rule {topic.id}" for topic in topics.load()),
    *(step[0] for step in walkthrough.STEPS),
    "read ordens.txt --posts",
    *(
        f"{line} --match r.narrador"
        for line in (
            "match new aurora cometa --kickoff home --managers Zé,Lari --roller Narrador",
            "adjust --special-points home=5 --reason teste",
            "read ataque.txt",
            "read ataque.txt --remind",
            "read ordens.txt",
            "read ordens.txt --yes",
        )
    ),
    "match status",
    "match log",
    *(
        f"{line} --match s.narrador"
        for line in (
            "match new aurora cometa --sealed",
            "match managers Zé Lari",
            "match phrase Oi",
            "match toss --dry-run",
            # The secret is random, and a toss has the same keys whatever its dice.
            "match toss",
            "match kickoff away",
            "move home 9 ga",
            "adjust --pc Paulo=0 --reason teste",
            "match end",
        )
    ),
    "verify s.narrador",
    "match restore provas.txt --match refeita.narrador",
    *(
        f"{line} --match copa.narrador"
        for line in (
            "match new aurora cometa --kickoff home",
            "attack Paulo --against Rui --intent shot --dice 6,5,1,2,3,1",
            "shot Paulo --dice 7,1",
            "attack Rui --against Paulo --dice 6,5,1,2,3,1",
            "attack Estêvão Paulo --against Rui --intent shot --amend 2",
            "shot Paulo --dice 7,2 --amend 3",
            "post --entry 2",
            "sub home Jorge Fabinho away 7 14",
            "adjust --card Rui=yellow --reason teste",
            "match halftime",
            "match extra-time",
            "match halftime",
            "match shootout",
            *(
                kick
                for shirt in (9, 10, 11)
                for kick in (f"shot {shirt} --dice 5,1", f"shot {shirt} --dice 4,6")
            ),
            "match status",
            "match end",
            "undo",
            "match walkover away",
            "match log",
        )
    ),
    "match list",
    "inbox",
    "primer",
    "generate --women --seed 1",
    *(
        f"league {line} --league taca.liga"
        for line in (
            "new Taça aurora cometa trovoada veteranos --system groups --in-order --budget 999",
            "play aurora trovoada --match jogo.narrador",
            "result aurora trovoada 2x1 --gol Paulo --card Paulo=red --card Cauã=yellow --forcar",
            "result veteranos cometa 0x1",
            "set --yellow-limit 2",
            "deduct cometa 1 --reason atraso",
            "refund cometa 1 --reason recurso",
            "suspensions",
            "round",
            "play aurora cometa --round final --match final.narrador",
            "suspensions",
            "result aurora cometa 1x1 --shootout 4x3 --round final --override",
            "fixtures",
            "table",
            "scorers",
            "absences",
            "round 2",
            "undo",
        )
    ),
    "team aurora --league taca.liga",
    "team plano.txt",
    "simulate aurora cometa --matches 3 --seed 1",
    "simulate aurora cometa --matches 3 --seed 1 --compare auto.toml",
    *(
        f"{line} --match auto.narrador"
        for line in (
            "match new plano.txt cometa --kickoff home",
            "match plan away 'Estilo: ofensivo'",
            # With this bonus, the post has the same keys whatever is rolled.
            "attack Paulo --bonus 30 --attack-dice 6,2,4 --auto --defense-dice 2,3",
            "match log",
        )
    ),
    *(
        f"{line} --match curta.narrador"
        for line in (
            "match new aurora cometa --kickoff home --rules curta.toml",
            "auto --until end",
        )
    ),
]


def write_orders():
    thread = Thread().say(
        "Zé", "Sai Jorge, entra Fabinho\nME: bonus\nMover: Quinho - ga-adv\nAtaque: Paulo"
    )
    write("ataque.txt", thread.roll("Zé", "5, 6, 3").page())
    write("ordens.txt", thread.say("Lari", "Defesa: Rui").roll("Lari", "4, 2, 7").page())


def write_rule_files():
    write_orders()
    write("plano.txt", "Vila\n1 GO Ari (HA 4)\n10 ME Paulo (HA 5)\n\nChutes: Paulo\nEstilo: raçudo")
    write("provas.txt", "\n".join(proof_vector()))
    write("curta.toml", "plays_per_half = 3")
    write("auto.toml", 'fouls = "auto"')
    write("regras.toml", walkthrough.RULES)
