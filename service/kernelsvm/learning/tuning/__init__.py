"""Searches C, gamma and kernels by cross-validation, within a time budget."""
