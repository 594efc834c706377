"""Filters, nearest items and near-duplicates."""
