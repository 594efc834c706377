"""What callers do with collections."""
