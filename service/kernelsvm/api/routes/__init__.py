"""One module for each group of routes, with their schemas and permissions."""
