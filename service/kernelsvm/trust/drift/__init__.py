"""Whether two sets of rows come from one distribution, and in which columns they do not."""
