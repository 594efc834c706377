"""The history of the registry's schema. A released migration never changes."""
