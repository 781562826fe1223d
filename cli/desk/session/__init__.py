"""What the desk does, with no screen: it runs commands, and gives a `View` of the result."""
