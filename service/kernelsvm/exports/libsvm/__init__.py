"""LIBSVM's text files, out and in. A zip holds them under these names."""

MODEL, RANGES, KEY = "svm.model", "svm.range", "key.json"
