"""Keeps BLAS to one thread while any job runs. The cores are busy, so more would only spin."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock

from threadpoolctl import threadpool_limits

# The limit is the process's, and dbt runs jobs side by side. The last to end lifts it.
_lock, _limit, _jobs = Lock(), ExitStack(), 0


@contextmanager
def one_blas_thread() -> Iterator[None]:
    global _jobs
    with _lock:
        if not _jobs:
            _limit.enter_context(threadpool_limits(1, user_api="blas"))
        _jobs += 1
    try:
        yield
    finally:
        with _lock:
            _jobs -= 1
            if not _jobs:
                _limit.close()
