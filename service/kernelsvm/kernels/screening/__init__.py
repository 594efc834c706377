"""Exact search at the speed of 16-bit integers, for kernels that follow one distance or dot product."""
