"""The game, as pure functions: state + order + dice gives a new state and a result."""
