"""Robot's log, with secrets masked and page text kept as text."""

from robot.api import logger

from IntentLibrary.secrets import redact


def debug(message: str) -> None:
    logger.debug(redact(message))


def info(message: str) -> None:
    logger.info(redact(message))


def warn(message: str) -> None:
    logger.warn(redact(message))
