"""What one cell spells, whatever stands around it: a number, a date, a category or a vector."""
