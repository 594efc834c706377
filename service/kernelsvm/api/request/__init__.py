"""From a request to checked options and a source of rows."""
