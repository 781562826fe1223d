"""Results as plain documents: the JSON output, the templates' variables and what a match keeps."""
