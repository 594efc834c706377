"""Kernels that users write as text. The text becomes a typed tree; no Python is ever run."""
