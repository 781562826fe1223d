"""The shapes of a league's documents, which `league/reports.py` fills."""
