"""Our log lines, on standard error and in the same shape as gunicorn's."""

import logging


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    line = "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s"
    handler.setFormatter(logging.Formatter(line, "%Y-%m-%d %H:%M:%S %z"))
    logger = logging.getLogger("kernelsvm")
    logger.handlers = [handler]
    logger.setLevel(level.upper())
    # DBOS reports each start and each look at its schema otherwise.
    logging.getLogger("dbos").setLevel(logging.WARNING)
