"""From tables to items: the roles of the columns, ids, and stored cells."""
