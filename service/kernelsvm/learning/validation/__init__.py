"""Folds, and what is measured on held-out rows."""
