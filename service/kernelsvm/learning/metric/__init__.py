"""Fits the learned kernel to the labels. docs/learned-kernel.md has the method."""
