"""Shortcuts for a fit with so many classes that all pairs of every row would outweigh the solver."""
