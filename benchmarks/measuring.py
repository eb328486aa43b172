"""The time and peak memory of a command."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.project import environment

Figures = dict[str, float]


def measure(command: list[str], folder: Path) -> Figures:
    """Memory is the resident size of the process and its children."""
    log, peak, start = folder / "output.log", 0, time.perf_counter()
    with log.open("w") as output:
        process = psutil.Popen(
            command, cwd=folder, env=environment(), stdout=output, stderr=subprocess.STDOUT
        )
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                process.wait(0.25)
    if process.returncode:
        raise RuntimeError(f"{command} failed:\n{log.read_text()[-3000:]}")
    return {"seconds": time.perf_counter() - start, "peak GB": peak / 1e9}
