"""A regular package, so that an installed one that is also named `tests` cannot shadow it."""
