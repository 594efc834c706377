"""One budget of working memory for the requests and the fits of a host."""
