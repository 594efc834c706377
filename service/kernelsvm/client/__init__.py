"""The service, as seen from another process. Nothing here loads Numba or Flask."""
