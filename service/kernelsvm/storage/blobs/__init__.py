"""Where the bytes of model files and job inputs live: a folder, or S3."""
