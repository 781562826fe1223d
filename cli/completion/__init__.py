"""The Tab key: what it offers, and how it hooks into each shell."""
