"""Invented squads, usable by bare name. Between them they show the three text formats."""
