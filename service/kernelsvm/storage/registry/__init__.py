"""What the database records: models and their versions, jobs, and unpublished files."""
