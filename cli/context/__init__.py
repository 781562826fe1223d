"""What one command knows of the narrator's folder: his settings, and the files that it read."""
