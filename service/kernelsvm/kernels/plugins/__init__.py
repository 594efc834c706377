"""Kernels that other packages install."""
