"""Team sheets: a reader a format, and one builder that checks what they read."""
