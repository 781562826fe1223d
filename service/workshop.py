"""Tools for between matches: simulations, invented teams and a copy of the templates."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..league import invention
from ..match import simulation
from ..reading import files
from ..reading.errors import InputError, os_cause
from ..reading.sheets import load
from ..reading.words import counted
from ..rules import periods
from ..rules.house import HouseRules
from ..templates.commentary import script
from ..templates.documents import simulation as totals
from ..templates.documents import squads
from ..templates.render import BUILT_IN
from .press import Outcome, Press


def simulate(
    press: Press,
    sheets: tuple[str, str],
    rules: Sequence[str | None],
    count: int,
    seed: int,
    jobs: int,
) -> Outcome:
    """`count` matches under each of the house rules."""
    work, games = press.work, []
    for house in map(work.house_rules, rules):
        home, away = (work.sheet(name, house).team for name in sheets)
        games.append(periods.new_game(home, away, house))
    press.check_files()
    with work.front.progress("Simulando", count * len(games)) as advance:
        runs = [(game, simulation.simulate(game, count, seed, jobs, advance)) for game in games]
    return press.publish(totals.document(runs, seed))


def invent(press: Press, name: str, points: int, seed: int, *, women: bool) -> Outcome:
    if (file := press.wishes.output) and os.path.lexists(file):
        raise InputError(f"{file} já existe, e pode ser a ficha de alguém. Use outro nome.")
    text = invention.sheet(name, points, seed, women=women)
    team = load.parse(text.encode(), Path("ficha.txt"), HouseRules().starting_pc).team
    outcome = press.report(squads.invented(team, text, points, seed))
    return outcome._replace(post=outcome.post._replace(is_a_sheet=True) if outcome.post else None)


def copy_templates(folder: Path) -> Outcome:
    templates = sorted([*BUILT_IN.glob("*.j2"), script.BUILT_IN])
    missing = [template for template in templates if not (folder / template.name).exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for template in missing:
            files.create(folder / template.name, template.read_bytes())
    except OSError as error:
        raise InputError(f"Não consegui copiar para {folder}: {os_cause(error)}.") from error
    kept = len(templates) - len(missing)
    notices = [f"não mexi em {counted(kept, 'modelo')} que a pasta já tinha."] if kept else []
    message = f"Copiei {counted(len(missing), 'modelo')}. Para usar: --modelos {folder}"
    return Outcome(notices=notices, message=message)
