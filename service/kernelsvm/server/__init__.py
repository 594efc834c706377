"""The processes of `kernelsvm serve`: gunicorn, and the training worker that it keeps running."""
