"""Runs `dbt build`, and turns its log into progress and, if it fails, one cause."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from cumulative_impact.cli.console import UserError, note
from cumulative_impact.contract import PREFIX
from cumulative_impact.project import Project, arguments_for, environment

FLAGS = (
    "--fail-fast",
    "--log-format=json",
    "--log-level=debug",
    "--log-level-file=none",
    "--no-write-json",
    "--exclude-resource-type=unit_test",
)
STEPS_SHOWN = 5
# How the package's `stop` macro starts a line of the log.
STOPPED = "Stopped: "


def run_build(project: Project, *, shows_progress: bool = True) -> None:
    program = [sys.executable, "-m", f"{__package__}.dbt_process", str(os.getpid())]
    with subprocess.Popen(
        [*program, *arguments_for("build", *FLAGS)],
        cwd=project.folder,
        env=environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as dbt:
        try:
            failure = _follow(dbt.stdout or [], STEPS_SHOWN * shows_progress)
            dbt.wait()
        finally:
            dbt.kill()
            dbt.wait()
    if dbt.returncode < 0:
        raise UserError(f"dbt was ended by signal {-dbt.returncode}. Memory may have run out.")
    if dbt.returncode:
        raise UserError(failure)


def _follow(log: Iterable[str], steps: int) -> str:
    """Shows progress. Returns the first error, or else the last thing said outside the log."""
    errors, stray, done, shown = [], "dbt stopped without a message.", 0, 0
    for line in log:
        try:
            event = json.loads(line)
            name, data = event["info"]["name"], event["data"]
        except (ValueError, KeyError, TypeError):
            stray = line.strip() or stray
            continue
        if error := _error_in(name, data):
            errors.append(error)
        elif name in ("LogModelResult", "LogTestResult") and event["info"]["level"] != "error":
            done, total = done + 1, data.get("total") or data["num_models"]
            if done * steps // total > shown:
                shown += 1
                note(f"  {done} of {total} models and checks")
    return errors[0] if errors else stray


def _error_in(event: str, data: Mapping[str, Any]) -> str | None:
    if event == "JinjaLogDebug" and data["msg"].startswith(STOPPED):
        return str(data["msg"]).removeprefix(STOPPED)
    if event == "LogTestResult" and data["status"] == "fail":
        return (
            f"The package's own check `{data['name'].removeprefix(PREFIX)}` failed, so nothing was "
            "published. This is a fault in the package: please report it."
        )
    if event in ("RunResultError", "MainEncounteredError"):
        return data.get("msg") or data.get("exc")
    return None
