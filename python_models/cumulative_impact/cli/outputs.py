"""Puts finished files in place. Each arrives by a rename, so a reader never sees half of one."""

import os
import shutil
import signal
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from cumulative_impact.cli.console import UserError


@contextmanager
def workspace(out: Path) -> Iterator[Path]:
    """An empty folder on the same disk as `out`. What a killed run left there is cleared."""
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Give --out a folder.")
    home = out.resolve() / ".cumulative-impact"
    folder = home / "unfinished"
    home.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(home / "lock").acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"Another build is writing to {out}. Wait for it, or give --out another folder."
        ) from None
    with lock:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def check_replaceable(outputs: Iterable[Path], inputs: Collection[Path]) -> None:
    for output in filter(Path.exists, outputs):
        if not output.is_file():
            raise UserError(f"{output} is not a file, so it cannot be replaced. Change --out.")
        if any(map(output.samefile, inputs)):
            raise UserError(f"{output} is an input, and would be replaced. Change --out.")


def publish(files: Sequence[Path], out: Path) -> None:
    """Moves the files to `out`. They reach the disk first, and no signal stops the moves."""
    for file in files:
        with file.open("rb+") as written:
            os.fsync(written.fileno())

    stops = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        for number in stops:
            signal.signal(number, signal.SIG_IGN)
        for file in files:
            if file.suffix == ".duckdb":
                # DuckDB would replay the old database's log into the new one.
                (out / f"{file.name}.wal").unlink(missing_ok=True)
            file.replace(out / file.name)
    finally:
        for number, handler in stops.items():
            signal.signal(number, handler)
