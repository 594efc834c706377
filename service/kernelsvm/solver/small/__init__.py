"""Small problems, solved wholly in compiled code, where the Python around each step would outweigh it."""
