"""A collection's default kernel: a weighted mean over columns, each compared in the way that suits it."""
