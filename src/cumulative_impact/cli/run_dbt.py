"""Runs `dbt build`, and turns its log into progress and, if it fails, one cause."""

import json
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from cumulative_impact.cli.console import UserError, note
from cumulative_impact.cli.options import option_for
from cumulative_impact.contract import PREFIX
from cumulative_impact.project import INPUT_SCHEMA, Project, arguments_for, environment

FLAGS = (
    "--fail-fast",
    "--log-format=json",
    "--log-level=debug",
    "--log-level-file=none",
    "--no-write-json",
    "--exclude-resource-type=unit_test",
)
STEPS_SHOWN = 5
# The package words its messages for dbt_project.yml.
REWORDINGS = {
    rf" in dbt_project\.yml:\s+{PREFIX}columns:": " with:  --columns",
    r"\{(\w+): (\w+)\}": r"\1=\2",
    r"\{name: (\w+), start: ([-0-9]+), end: ([-0-9]+)\}": r"\1=\2..\3",
    r"such as \[(\w+), (\w+)\]": r"such as \1,\2",
    rf"The setting (?=`{PREFIX})": "The option ",
}


def run_build(project: Project, file_names: Mapping[str, str]) -> None:
    with subprocess.Popen(
        [sys.executable, "-m", f"{__package__}.dbt_process", *arguments_for("build", *FLAGS)],
        cwd=project.folder,
        env=environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as dbt:
        try:
            failure = _follow(dbt.stdout or [], file_names)
            dbt.wait()
        finally:
            dbt.kill()
            dbt.wait()
    if dbt.returncode < 0:
        raise UserError(f"dbt was ended by signal {-dbt.returncode}. Memory may have run out.")
    if dbt.returncode:
        raise UserError(reword(failure, file_names))


def reword(message: str, file_names: Mapping[str, str]) -> str:
    """The cause alone, without dbt's frame around it and in the command's own terms."""
    message = re.sub(r"\A(\s*(Compilation|Runtime|Database) Error.*\n)+", "", message)
    message = re.sub(r"(?m)^\s*(> (in|called by) |compiled code at ).*", "", message)
    message = re.sub(r"(?m)^ +", "", message).strip()
    for pattern, replacement in REWORDINGS.items():
        message = re.sub(pattern, replacement, message)
    message = re.sub(rf"(?<=`){PREFIX}(\w+)", lambda found: option_for(found[1]), message)
    for name, file_name in file_names.items():
        message = message.replace(f"input `{INPUT_SCHEMA}.{name}`", f"file `{file_name}`")
    return message


def _follow(log: Iterable[str], file_names: Mapping[str, str]) -> str:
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
        elif name == "JinjaLogDebug" and data["msg"].startswith("Unused columns"):
            note(f"  {reword(data['msg'], file_names)}")
        elif name in ("LogModelResult", "LogTestResult") and event["info"]["level"] != "error":
            done, total = done + 1, data.get("total") or data["num_models"]
            if done * STEPS_SHOWN // total > shown:
                shown += 1
                note(f"  {done} of {total} models and checks")
    return errors[0] if errors else stray


def _error_in(event: str, data: Mapping[str, Any]) -> str | None:
    if event == "LogTestResult" and data["status"] == "fail":
        return (
            f"The package's own check `{data['name'].removeprefix(PREFIX)}` failed, so nothing was "
            "published. This is a fault in the package: please report it."
        )
    if event in ("RunResultError", "MainEncounteredError"):
        return data.get("msg") or data.get("exc")
    return None
