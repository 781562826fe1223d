"""The door to a match, with the built-in teller."""

from pathlib import Path

from narrador.match import sealing
from narrador.match.entries import Opening, State
from narrador.match.match import Match
from narrador.templates.teller import Teller


def new_match(game, path=None, *, sealed=False, proof=False, sheets=()):
    state = State(game)
    state, secret = sealing.proved(state, sealed=sealed) if sealed or proof else (state, None)
    match = Match.create(state, Teller(), Opening(tuple(sheets)), secret=secret)
    if path:
        match.save_as(Path(path))
    return match


def opened(path):
    return Match.open(Path(path), Teller())
