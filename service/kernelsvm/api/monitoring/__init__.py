"""Request ids, logs, metrics and readiness."""
