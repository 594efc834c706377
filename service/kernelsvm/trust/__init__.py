"""What tells whether to trust a model: its reasons, its coverage, drift in its rows, and its rivals."""
