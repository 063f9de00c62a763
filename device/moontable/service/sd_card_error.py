"""Tells the SD card's trouble from the stick's, in work that touches both."""

from collections.abc import Iterator
from contextlib import contextmanager


class SdCardError(Exception):
    """The table's own SD card has failed, which the stick must not be blamed for."""


@contextmanager
def blaming_sd_card() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SdCardError(error) from error
