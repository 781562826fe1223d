"""A module a command. Each defines `command`, whose docstring is its Portuguese help."""
