"""A saved page or copied text, as a list of posts."""
