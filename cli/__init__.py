"""The command line: arguments, settings and the terminal, around the rest."""
