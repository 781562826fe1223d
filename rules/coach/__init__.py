"""The stand-in coach (ruling `stand-in`). It reads the game alone, and never sees a die."""
