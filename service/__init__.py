"""What a narrator does, as typed calls. The commands and the desk are two fronts for it."""
