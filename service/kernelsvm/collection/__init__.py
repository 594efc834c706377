"""A stored set of rows with ids and a kernel, and exact search in it. Knows no registry and no HTTP."""
