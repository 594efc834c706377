"""Lines of cells, from delimited text or a sheet: which are the header, and which the rows."""
