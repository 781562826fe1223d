"""A match: the one door to it, its file, its sources of dice and its proof lines."""
