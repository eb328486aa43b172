"""Ends a build abruptly, as a scheduler or a power cut would."""

import subprocess
import time


def kill_during_the_fit(project):
    """The fit must have been made to write the file `fitting` and then hang."""
    with subprocess.Popen(
        project.command("build"), cwd=project.folder, stdout=subprocess.DEVNULL
    ) as dbt:
        while dbt.poll() is None and not (project.folder / "fitting").exists():
            time.sleep(0.05)
        dbt.kill()
