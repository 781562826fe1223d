"""The match file. docs/match-file.md describes the format."""
