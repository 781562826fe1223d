"""The radio commentary: its lines, what they may say of an entry, and the choice among them."""
