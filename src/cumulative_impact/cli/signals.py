"""Ctrl-C and `kill` end the command by way of its clean-up."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class Stopped(BaseException):
    """Its argument is the signal's number."""


@contextmanager
def stoppable() -> Iterator[None]:
    received = []

    def stop(number: int, _: Any) -> None:
        received.append(number)
        raise Stopped(number)

    try:
        with handled_by(stop):
            yield
    except Exception:
        # In the middle of a query, DuckDB puts an error of its own in the place of ours.
        if received:
            raise Stopped(received[0]) from None
        raise


@contextmanager
def handled_by(handler: Callable[[int, Any], None] | signal.Handlers) -> Iterator[None]:
    stops = (signal.SIGINT, signal.SIGTERM)
    previous = {number: signal.signal(number, handler) for number in stops}
    try:
        yield
    finally:
        for number, restored in previous.items():
            signal.signal(number, restored)
