"""The rule lookup: the book and the rulings in our own words."""
