"""The pages for browsers. They call only the public API, and need no build step."""
