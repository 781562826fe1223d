"""What the narrator sees on the terminal: messages, errors and screens."""
