"""Collections in the store: their files, opening them, and changing their items."""
