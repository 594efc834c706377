"""Who may call what: API keys, the origins of web pages, and each route's permission."""
