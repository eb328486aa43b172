"""dbt, in a process that ends with the one that started it, even if that one is killed."""

import gc
import os
import sys
import threading
from contextlib import suppress

import psutil


def end_with(parent: int) -> None:
    # On Windows, a thread that waited on a pipe instead could block the loading of numpy.
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=end_with, args=[int(sys.argv[1])], daemon=True).start()
    # dbt makes many objects that last the whole run, and looking among them for garbage is slow.
    gc.set_threshold(100_000)

    from dbt.cli.main import cli

    cli(sys.argv[2:])
