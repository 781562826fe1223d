"""The desk: one screen that runs the same commands as the command line."""
