"""Checks a thread by its proof lines, and rebuilds a match from them."""
