"""What people write, as values: text, names, sheets, dice, threads and orders."""
