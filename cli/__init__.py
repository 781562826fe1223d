"""The command line: arguments, files and the terminal around the rules and the templates."""
