"""What the service does, with no web framework in sight. Each use case takes `Services` first."""
