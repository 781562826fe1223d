"""A typed line as one call on the service. Each function's docstring is its help."""
