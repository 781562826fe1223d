"""Typer, made to speak Portuguese and to load one command at a time."""
