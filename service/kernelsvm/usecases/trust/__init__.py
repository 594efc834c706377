"""Why a model answers as it does, how well, and whether its rows have changed."""
