"""Evaluates any kernel on tiles: `program` records the arithmetic, and precompiled loops run it."""
