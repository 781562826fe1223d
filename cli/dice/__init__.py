"""Where dice come from, and how narrators write them."""
