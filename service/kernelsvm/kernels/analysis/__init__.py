"""Tests of a kernel itself: Mercer's conditions, invariance, width, and a plugin's conformance."""
