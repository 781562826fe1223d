"""The posts: Jinja2 templates, and the code that loads them and keeps users' text as text."""
