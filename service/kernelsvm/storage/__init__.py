"""What outlives a process: the registry of models and jobs, and their files."""
