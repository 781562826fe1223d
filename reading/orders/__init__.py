"""One manager's post as an order, given the squads and the state of the game."""
