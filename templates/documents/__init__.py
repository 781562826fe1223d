"""Steps as documents: at once the JSON, a template's variables and what a match stores."""
