"""Where a client finds its server and key. Apart, so that the command line's help loads nothing else."""

URL_VARIABLE = "KERNELSVM_URL"
KEY_VARIABLE = "KERNELSVM_KEY"
DEFAULT_URL = "http://127.0.0.1:8000"
