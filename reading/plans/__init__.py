"""A manager's standing orders, in his own words, as a plan for the stand-in coach."""
