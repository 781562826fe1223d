import os
import subprocess
import sys

import pytest

from support.running import ROOT

pytestmark = pytest.mark.install
HEADER = """
from narrador.rules.field import Side
from narrador.rules.state import Game
from narrador.match.match import Match

def slips(game: Game, match: Match) -> None:
"""
SLIPS = {
    "game.with_team(Side.HOME, bonnus=2)": '"bonnus"',
    "game.with_player(Side.HOME, 0, pcs=2)": '"pcs"',
    'game.counting(Side.HOME, "shoots")': "'shoots'",
    "match.state.sael": '"sael"',
}


def test_mypy_catches_a_misspelt_field():
    program = HEADER.replace("narrador", ROOT.name) + "".join(f"    {slip}\n" for slip in SLIPS)
    checked = subprocess.run(
        ["bash", ROOT / ".ci" / "typecheck", "-c", program],
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        text=True,
    )
    assert [slip for slip, named in SLIPS.items() if named not in checked.stdout] == []
    assert f"Found {len(SLIPS)} errors" in checked.stdout
