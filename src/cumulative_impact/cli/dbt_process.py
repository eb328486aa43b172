"""dbt, in a process that ends with the one that started it, even if that one is killed."""

import gc
import os
import sys
import threading


def end_with_parent() -> None:
    """The parent holds the other end of standard input, and writes nothing to it."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=end_with_parent, daemon=True).start()
    # dbt makes many objects that last the whole run, and looking among them for garbage is slow.
    gc.set_threshold(100_000)

    from dbt.cli.main import cli

    cli()
