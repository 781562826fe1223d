"""What a manager decides from: his players' worth, what his ME buy, and what to post and roll.

Every line to copy is a legal order as it stands.
"""

from collections.abc import Iterator

from ...match.entries import State
from ...reading import words
from ...reading.words import MOVE_WORDS, counted, label, listing, signed
from ...rules import cross, emotion, fatigue, rollers, shot, special
from ...rules.bench import changes_left
from ...rules.choices import SHOTS, Choices, TeamChoices, Worth, choices
from ...rules.field import Sector, Side
from ...rules.orders import Intent, Named, SpecialMove, SpendOrder
from ...rules.referee import Referee
from ...rules.rollers import Roller
from ...rules.state import Action, Game, ShotKind, TeamState
from ...rules.verdict import Lineup
from .frame import Document
from .sums import terms

# Few enough for a phone's line.
_IN_AN_EXAMPLE = 3
# Nobody should keep it: a phrase that the narrator can foresee lets him choose the dice.
_PHRASE = "Frase: troque isto por palavras suas"


def _party(legal: TeamChoices) -> list[int]:
    """A fair one: those who add more than their run costs, and never the keeper if it can help."""
    able, most, _ = legal.party()
    ranked = [worth for worth in legal.ranking if worth.player in able]
    ranked = [worth for worth in ranked if not legal.team.players[worth.player].is_keeper] or ranked
    principal = max(ranked, key=lambda worth: worth.as_principal - worth.cost)
    ranked.sort(key=lambda worth: worth.cost - worth.as_support)
    helpers = [w.player for w in ranked if w is not principal and w.as_support > w.cost]
    return [principal.player, *helpers][: min(most, _IN_AN_EXAMPLE)]


def _names(legal: TeamChoices, players: list[int]) -> str:
    return ", ".join(label(legal.team, index) for index in players)


def _swap(legal: TeamChoices) -> str | None:
    """A line for a substitution, once someone outside the example's party is tired."""
    players = legal.team.players
    fresh = [i for i in legal.substitutes if not players[i].is_keeper]
    tired = [i for i in legal.team.on_pitch if fatigue.PENALTY[players[i].pc]]
    party = _party(legal) if tired else []
    tired = [i for i in tired if not players[i].is_keeper and i not in party]
    if not (fresh and tired):
        return None
    leaving = min(tired, key=lambda index: players[index].pc)
    entering = shot.ablest(legal.team, fresh)
    return f"Sai {label(legal.team, leaving)}, entra {label(legal.team, entering)}"


def _option(game: Game, side: Side, worth: Worth, *, stranded: bool) -> Document:
    player = game.player(side, worth.player)
    figures = {
        "cost": worth.cost,
        "as_principal": worth.as_principal,
        "as_support": worth.as_support,
    }
    return {
        "player": player.sheet.name,
        "label": label(game.team(side), worth.player),
        "position": player.sheet.position,
        "ha": player.sheet.ha,
        "pc": player.pc,
        "reaches": worth.reaches,
        **(figures if worth.reaches else dict.fromkeys(figures)),
        "in_place": worth.as_principal if stranded else None,
    }


def _reserve(team: TeamState, index: int) -> Document:
    sheet, pc = team.players[index][:2]
    names = {"player": sheet.name, "label": label(team, index)}
    return {**names, "position": sheet.position, "ha": sheet.ha, "pc": pc}


def options(game: Game, side: Side) -> Document:
    legal, team = TeamChoices(game, side), game.team(side)
    _, most, stranded = legal.party()
    is_crossing = game.owed is Action.CROSS and side is game.ball.side
    nobody = cross.favoured(Named(()), game.house) if is_crossing else Named(())
    return {
        "side": side,
        "team": team.name,
        "players": [_option(game, side, worth, stranded=stranded) for worth in legal.ranking],
        "most": most,
        "stranded": stranded,
        "modifiers": terms(team, Lineup(game, side, nobody).modifiers),
        "bench": [_reserve(team, index) for index in team.bench],
        "substitutions_left": changes_left(team),
        "swap": _swap(legal),
    }


def _pressure(game: Game, after: Game, side: Side) -> str:
    was, now = (emotion.team_ce(moment, side.other) for moment in (game, after))
    if was == now:
        return "já está ativa, e não se acumula"
    change = f"o CE de {game.team(side.other).name} vai de {signed(was)} para {signed(now)}"
    if now >= 0:
        return f"{change}, o que ainda não dá penalidade"
    force = f"{signed(-now)} na força" if game.house.shots == "book" else "na força dos chutes"
    keeper = ", inclusive a de quem está no gol" if game.house.keeper_nerves else ""
    return f"{change}: até um gol ou o intervalo, {now} nos totais e {force}{keeper}"


def _effect(game: Game, after: Game, side: Side, move: SpecialMove) -> str:
    if move in special.STEPS:
        left = [
            label(game.team(own), index)
            for own in Side
            for index in TeamChoices(game, own).players
            if index not in TeamChoices(after, own).players
        ]
        behind = f", fora do alcance de {listing(left)}" if left else ""
        return f"a bola vai {words.to_sector(after.ball.sector)}{behind}"
    if move in special.FORCE:
        return f"{signed(special.FORCE[move])} na sua força no próximo chute, a favor ou contra"
    if move is SpecialMove.PRESSURE:
        return _pressure(game, after, side)
    if move is SpecialMove.BONUS:
        return f"{signed(special.BONUS)} no seu próximo total, de ataque ou de defesa"
    return "só narração"


def menu(game: Game, side: Side) -> list[Document]:
    """What the side's ME buy, each found by buying it."""
    legal, found = TeamChoices(game, side), []
    for move in legal.special_moves:
        item = {"move": move, "cost": special.COST[move], "words": MOVE_WORDS[move]}
        if move not in special.STEPS or move in legal.ball_moves:
            after = special.spend(game, SpendOrder(side, (move,)), Referee())
            effect = _effect(game, after, side, move)
            if game.owed in SHOTS and (was := shot.goals_now(game)) != (
                now := shot.goals_now(after)
            ):
                effect += f"; a chance de gol vai de {was} para {now} em 64"
            found.append({**item, "effect": effect})
        if move in special.STEPS:
            effect = f"{'avança' if special.STEPS[move] > 0 else 'recua'} um setor, de graça"
            found.append({**item, "words": f"{MOVE_WORDS[move]} NOME", "effect": effect})
    return found


def _purchases(legal: TeamChoices) -> Iterator[tuple[SpecialMove, int | None]]:
    """The plainest first, each with the player who takes its step. At a shot, what helps it."""
    if legal.game.owed in SHOTS and legal.special_moves:
        from ...rules.coach.tactics import best_for_a_shot

        if move := best_for_a_shot(legal.game, legal):
            yield move, None
    if SpecialMove.BONUS in legal.special_moves:
        yield SpecialMove.BONUS, None
    if SpecialMove.FORWARD in legal.ball_moves:
        yield SpecialMove.FORWARD, None
    for worth in legal.ranking if legal.special_moves else ():
        player = legal.team.players[worth.player]
        if player.pc and not player.is_keeper and player.sector is not legal.sector:
            is_behind = player.sector.depth < legal.sector.depth
            yield SpecialMove.FORWARD if is_behind else SpecialMove.BACK, worth.player


def _purchase(legal: TeamChoices) -> list[str]:
    """One that changes nobody's reach, so that the other lines stay legal after it."""
    game = legal.game
    for move, player in _purchases(legal):
        after = special.spend(game, SpendOrder(legal.side, (move,), player), Referee())
        if all(TeamChoices(game, s).party() == TeamChoices(after, s).party() for s in Side):
            return [
                f"ME: {MOVE_WORDS[move]}"
                + ("" if player is None else f" {label(legal.team, player)}")
            ]
    return []


def _finisher(game: Game, index: int) -> str:
    team = game.team(game.ball.side)
    skill = f" com HA {team.players[index].sheet.ha}" if game.house.shots == "skill" else ""
    return label(team, index) + skill


def _attack(game: Game, legal: Choices) -> tuple[str, list[str], str]:
    """The task, the lines, and how they may be changed."""
    own, team = legal.attack, legal.attack.team
    if legal.owed in SHOTS:
        is_styled = game.chance is not None and game.chance.kind is ShotKind.SPECTACULAR
        if not (own.players[1:] or is_styled or own.special_moves or legal.defense.special_moves):
            return "", [], ""
        names = listing((_finisher(game, index) for index in game.shooters), "ou")
        line = f"Chute: {label(team, shot.ablest(team, own.players))}"
        task = "posta quem finaliza e como" if is_styled else "posta quem finaliza"
        return task, [line], f"Pode finalizar: {names or 'quem estiver em campo'}."
    party = _party(own)
    if legal.owed is Action.CROSS:
        limits = f"até {own.most} no ataque e {legal.defense.most} na defesa, fora quem está no gol"
        hint = f"Principal primeiro; {limits}."
        return "posta quem vai para a área", [f"Ataque: {_names(own, party)}"], hint
    shooter = shot.ablest(team, party)
    by_him = words.inflect("chute d(o/a) ", team.players[shooter].sheet.feminine)
    intents = {intent: words.INTENT_WORDS[intent] for intent in legal.intents}
    intents[Intent.SHOT] = by_him + label(team, shooter)
    is_near = game.ball.sector.depth >= Sector.INT_ADV.depth
    line = (
        f"Ataque: {_names(own, party)} - {intents.pop(Intent.SHOT if is_near else Intent.ADVANCE)}"
    )
    most = max(own.most, legal.defense.most)
    others = listing(intents.values(), "ou")
    hint = f"Até {counted(most, 'nome')}, principal primeiro. Também vale {others}."
    return "ataca", [line], hint


def _defense(legal: Choices) -> tuple[str, list[str], str]:
    if legal.owed in SHOTS:
        return "", [], ""
    return "defende", [f"Defesa: {_names(legal.defense, _party(legal.defense))}"], ""


def calls(state: State) -> list[Document]:
    """The attack first. A manager with nothing to post or to roll is left out."""
    game, legal, found = state.game, choices(state.game), []
    if legal.owed in (None, Action.END) or (legal.owed is Action.TOSS and not state.awaits_phrases):
        return []
    dice = rollers.with_the_orders(game) if state.rolls_on_the_forum else {}
    managers = dict(zip(Side, state.managers, strict=True))
    for role, own in ((Roller.ATTACK, legal.attack), (Roller.DEFENSE, legal.defense)):
        if state.awaits_phrases:
            task, lines, hint = "posta uma frase, se ainda não postou", [_PHRASE], ""
        else:
            task, lines, hint = _attack(game, legal) if own is legal.attack else _defense(legal)
            lines = [*_purchase(own), *lines]
        call = {
            "side": own.side,
            "team": own.team.name,
            "manager": managers[own.side] or None,
            "role": "phrase" if state.awaits_phrases else role,
            "task": task or ("pode gastar os ME" if lines else ""),
            "lines": lines,
            "hint": hint,
            "dice": len(dice.get(role, ())),
        }
        found += [call] if lines or call["dice"] else []
    return found
