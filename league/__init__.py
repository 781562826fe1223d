"""A season: its fixtures, table and suspensions, and its file."""
