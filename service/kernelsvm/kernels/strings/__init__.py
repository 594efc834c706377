"""Kernels on text, which is compared code point by code point."""
