"""Rows that arrive as JSON."""
