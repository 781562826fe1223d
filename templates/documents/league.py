"""A season as documents."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase

from ...league import discipline, draw
from ...league.records import Fixture, Person
from ...league.season import Round, Season
from ...league.table import Row
from ...reading import words
from .frame import Document, frame, house_rules

RECENT_GAMES, SCORERS_IN_A_ROUND = 5, 10
_BANS = {"red": "cartão vermelho", "yellows": "cartões amarelos"}


def head(season: Season, kind: str, summary: str) -> Document:
    champion = season.champion
    return {
        **frame(f"league_{kind}", summary),
        "league": season.opening.name,
        "system": season.opening.system,
        "champion": None if champion is None else season.names[champion],
    }


def _goals(fixture: Fixture, scorers: Sequence[Person]) -> list[str]:
    """The home team's scorers, and then the away team's."""
    scored = Counter(scorers)
    sides = (
        words.listing(
            p.label + f" ({n} gols)" * (n > 1) for p, n in scored.items() if p.team == team
        )
        for team in fixture[1:]
    )
    return (
        [f"{'Gols' if scored.total() > 1 else 'Gol'}: {'; '.join(filter(None, sides))}."]
        if scored
        else []
    )


def game(season: Season, fixture: Fixture) -> Document:
    home, away = season.names[fixture.home], season.names[fixture.away]
    result, outing = season.result(fixture), season.outings.get(fixture)
    scorers = [season.today(person) for person in result.scorers] if result else []
    by_stand_in = bool(outing and outing.by_stand_in)
    annulled = list(outing.annulled if outing else ())
    again = [f"Jogado de novo: o narrador anulou {words.listing(annulled)}."] * bool(annulled)
    unneeded = " (confronto decidido por W.O.)" * season.is_settled(fixture)
    text = f"{home} x {away}" + (" (em jogo)" if outing else unneeded)
    if result:
        text = "{} {} x {} {}".format(home, *result.score, away) + result.remark
    return {
        "home": home,
        "away": away,
        "score": {"home": result.score[0], "away": result.score[1]} if result else None,
        "shootout": dict(zip(("home", "away"), result.shootout, strict=True))
        if result and result.shootout
        else None,
        "walkover": bool(result and result.walkover),
        "double_walkover": bool(result and result.is_double),
        "by_stand_in": by_stand_in,
        "annulled": annulled,
        "file": season.sightings[outing.token].file if outing and outing.token else None,
        "scorers": [person.label for person in scorers],
        "text": text,
        "details": " ".join(
            [*_goals(fixture, scorers), *["Com o técnico automático."] * by_stand_in, *again]
        ),
    }


def _tie(season: Season, tie: draw.Tie) -> Document:
    first, second = ("a definir" if team is None else season.names[team] for team in tie.teams)
    legs = [game(season, leg)["text"] for leg in tie.legs if season.result(leg)]
    unplayed = "Ninguém se classificou" if tie.is_void else f"{first} x {second}"
    return {
        "teams": [None if team is None else season.names[team] for team in tie.teams],
        "winner": None if tie.winner is None else season.names[tie.winner],
        "bye": tie.is_bye,
        "text": f"{first} passa direto" if tie.is_bye else "; ".join(legs) or unplayed,
    }


def _bracket(season: Season) -> list[Document]:
    return [
        {"name": season.phase_name(phase), "ties": [_tie(season, tie) for tie in ties]}
        for phase, ties in enumerate(season.ties, 1)
    ]


def _schedule(season: Season, rounds: Sequence[Round]) -> Document:
    known = [games for games in rounds if games.fixtures]
    return {
        "rounds": [[game(season, fixture) for fixture in games.fixtures] for games in known],
        "round_names": [games.name for games in known],
        "byes": [[season.names[team] for team in games.byes] for games in known],
        "bracket": _bracket(season),
    }


def fixtures(season: Season, number: int | None = None) -> Document:
    rounds = season.rounds if number is None else [season.rounds[number - 1]]
    return {**head(season, "fixtures", "jogos"), **_schedule(season, rounds)}


def _group_name(season: Season, place: int) -> str | None:
    letter = ascii_uppercase[place % len(ascii_uppercase)] * (1 + place // len(ascii_uppercase))
    return letter if season.draw.groups[1:] else None


def regulations(season: Season) -> Document:
    tiebreaks, red_ban, yellow_limit, budget = season.regulations
    lines = [
        f"Desempate: {words.listing(words.TIEBREAKS[t] for t in (*tiebreaks, 'name'))}"
    ] * bool(season.tables)
    lines.append(
        f"Vermelho: {words.counted(red_ban, 'jogo')} de suspensão"
        if red_ban
        else "Vermelho não suspende"
    )
    lines.append(
        f"Um jogo de suspensão a cada {words.counted(yellow_limit, 'amarelo')}"
        if yellow_limit
        else "Amarelos não suspendem"
    )
    lines += [f"Orçamento de cada ficha: {budget} pontos"] if budget else []
    return {
        "tiebreaks": list(tiebreaks),
        "red_ban": red_ban,
        "yellow_limit": yellow_limit,
        "budget": budget,
        "lines": lines,
    }


def opening(season: Season) -> Document:
    drawn = season.draw
    return {
        **head(season, "new", f"abertura: {season.opening.name}"),
        **_schedule(season, season.rounds),
        "house_rules": house_rules(season.opening.house),
        "teams": season.names,
        "seed": drawn.seed,
        "draw": [season.names[team] for team in drawn.order],
        "groups": [
            {"name": name, "teams": [season.names[team] for team in group]}
            for place, group in enumerate(drawn.groups)
            if (name := _group_name(season, place))
        ],
        "advancing": drawn.advancing,
        "legs": drawn.legs,
        "regulations": regulations(season),
    }


def _row(
    season: Season, row: Row, position: int, group: str | None, qualified: list[int]
) -> Document:
    return {
        "team": season.names[row.team],
        "position": position,
        "group": group,
        "points": row.points,
        "played": len(row.form),
        "wins": row.form.count("V"),
        "draws": row.form.count("E"),
        "losses": row.form.count("D"),
        "goals_for": row.goals_for,
        "goals_against": row.goals_against,
        "goal_difference": row.difference,
        "form": row.form[-RECENT_GAMES:],
        "red_cards": row.reds,
        "yellow_cards": row.yellows,
        "deducted": row.deducted,
        "withdrawn": row.withdrawn,
        "advances": row.team in qualified,
        "ahead_by": row.ahead_by,
    }


def _ties_broken(season: Season, rows: Sequence[Row]) -> Iterable[str]:
    for above, below in pairwise(rows):
        if above.ahead_by and (above.form or below.form):
            why = words.TIEBREAKS[above.ahead_by]
            yield f"{season.names[above.team]} à frente de {season.names[below.team]}: {why}"


def standings(season: Season) -> Document:
    notes = [
        f"{season.names[team]} {'perdeu' if points > 0 else 'recuperou'} "
        f"{words.counted(abs(points), 'ponto')}: {reason}"
        for team, points, reason in season.deductions
    ]
    notes += [
        f"{season.names[team]} desistiu, e perde por W.O. os jogos que faltavam"
        for team in season.withdrawn
    ]
    return {
        "table": [
            _row(season, row, position, _group_name(season, place), qualified)
            for place, (rows, qualified) in enumerate(
                zip(season.tables, season.qualified, strict=True)
            )
            for position, row in enumerate(rows, 1)
        ],
        "advancing": season.draw.advancing,
        "tiebreaks": [text for rows in season.tables for text in _ties_broken(season, rows)],
        "notes": notes,
    }


def table(season: Season) -> Document:
    bracket = _bracket(season) if season.is_round_robin_over else []
    return {**head(season, "table", "classificação"), **standings(season), "bracket": bracket}


def _scorers(season: Season) -> list[Document]:
    return [
        {"team": season.names[person.team], "player": person.label, "goals": goals}
        for person, goals in discipline.scorers(season)
    ]


def scorers(season: Season) -> Document:
    return {**head(season, "scorers", "artilharia"), "scorers": _scorers(season)}


def absences(season: Season, counts: Mapping[tuple[int, int], int]) -> Document:
    """`counts` are by team and round."""
    rows: list[Document] = [
        {
            "team": name,
            "absences": sum(count for (own, _), count in counts.items() if own == team),
            "rounds": sorted(number for own, number in counts if own == team),
        }
        for team, name in enumerate(season.names)
    ]
    rows.sort(key=lambda row: -row["absences"])
    return {
        **head(season, "absences", "ausências"),
        "absences": [row for row in rows if row["rounds"]],
    }


def _discipline(season: Season) -> Document:
    records = discipline.Ledger(season).records(range(len(season.names)))
    limit = season.regulations.yellow_limit
    sitting_out = [
        (season.today(person), outing.fixture)
        for outing, result in season.played
        for person in outing.suspended
        if result is None
    ]
    return {
        "suspensions": [
            {
                "team": season.names[record.person.team],
                "player": record.person.label,
                "matches": len(record.bans),
                "reason": words.listing(_BANS[cause] for cause in dict.fromkeys(record.bans)),
            }
            for record in records
            if record.bans
        ],
        "serving": [
            {
                "team": season.names[person.team],
                "player": person.label,
                "game": season.title(fixture),
            }
            for person, fixture in sitting_out
        ],
        "on_the_brink": [
            {"team": season.names[record.person.team], "player": record.person.label}
            for record in records
            if record.yellows and record.yellows == limit - 1
        ],
    }


def suspensions(season: Season) -> Document:
    return {**head(season, "suspensions", "suspensões"), **_discipline(season)}


def latest_round(season: Season) -> int:
    """The last one with a game played, or else the first."""
    played = {o.fixture for o, result in season.played if result and not o.by_withdrawal}
    rounds = enumerate(season.rounds, 1)
    return max((n for n, games in rounds if played.intersection(games.fixtures)), default=1)


def round_up(season: Season, number: int) -> Document:
    """The table, scorers and suspensions are today's, whichever the round."""
    this = season.rounds[number - 1]
    later = (
        games for games in season.rounds[number:] if not all(map(season.is_settled, games.fixtures))
    )
    following = next(later, None)
    is_cup = any(fixture.phase for fixture in this.fixtures)
    everyone = _scorers(season)
    return {
        **head(season, "round", this.name),
        **standings(season),
        **_discipline(season),
        "round": number,
        "round_name": this.name,
        "results": [game(season, fixture) for fixture in this.fixtures],
        "resting": [season.names[team] for team in this.byes],
        "bracket": _bracket(season) if is_cup else [],
        "scorers": everyone[:SCORERS_IN_A_ROUND],
        "more_scorers": len(everyone[SCORERS_IN_A_ROUND:]),
        "next_name": following.name if following else None,
        "next_fixtures": [game(season, fixture) for fixture in following.fixtures]
        if following
        else [],
    }


def entry(
    season: Season, title: str, lines: Sequence[str], games: Iterable[Fixture] = ()
) -> Document:
    return {
        **head(season, "entry", title),
        "lines": list(lines),
        "results": [game(season, fixture) for fixture in games],
    }


_COLUMNS = {
    "position": "posição",
    "team": "time",
    "points": "pontos",
    "played": "jogos",
    "wins": "vitórias",
    "draws": "empates",
    "losses": "derrotas",
    "goals_for": "gols pró",
    "goals_against": "gols contra",
    "goal_difference": "saldo",
    "form": "últimos",
    "group": "grupo",
}
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value


def as_csv(rows: Sequence[Document]) -> str:
    text = io.StringIO()
    # Quoted, so that a program that splits on commas finds no formula inside a name either.
    writer = csv.writer(text, delimiter=";", lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS.values())
    writer.writerows([_cell(dict(row)[key]) for key in _COLUMNS] for row in rows)
    return "\ufeff" + text.getvalue()
