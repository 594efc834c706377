"""How the processes that share a store learn of each other's changes."""
