"""Durable jobs on DBOS, and the supervised processes that they compute in."""
