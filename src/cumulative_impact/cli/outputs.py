"""Puts finished files in place. Each arrives by a rename, so a reader never sees half of one."""

import os
import re
import shutil
import signal
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.signals import handled_by


@contextmanager
def workspace(out: Path) -> Iterator[Path]:
    """An empty folder on the same disk as `out`. What a killed run left there is cleared."""
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. Give --out a folder.")
    home = out.resolve() / ".cumulative-impact"
    if re.search("[?\udc80-\udcff]", str(home)):
        raise UserError(
            f"DuckDB cannot write to {home.parent}, as that path holds a `?`, or bytes that are "
            "not text in this locale. Give --out another folder."
        )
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
    """Moves the files to `out`: all of them or, if a move is refused, none."""
    spares = {out / file.name: file.with_name(f"{file.name}.previous") for file in files}
    for file, (old, spare) in zip(files, spares.items(), strict=True):
        with file.open("rb+") as written:
            os.fsync(written.fileno())
        # A second name lets a move be undone, and makes it instant, as it frees no disk space.
        with suppress(OSError):
            spare.hardlink_to(old)

    with handled_by(signal.SIG_IGN), ExitStack() as undo:
        for file, (old, spare) in zip(files, spares.items(), strict=True):
            file.replace(old)
            if spare.exists():
                undo.callback(spare.replace, old)
        undo.pop_all()
        for database in (path for path in spares if path.suffix == ".duckdb"):
            # DuckDB would replay the old database's log into the new one.
            database.with_name(f"{database.name}.wal").unlink(missing_ok=True)
