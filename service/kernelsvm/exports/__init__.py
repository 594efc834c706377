"""A model in other people's formats, and in the archive that carries it to another server."""
