"""What is particular to a fit that runs in dbt's process."""

import pandas as pd
import pytest

from cumulative_impact.cli import main
from engines.scratch import marts_of, scratch_project, succeed
from harness.killing import kill_during_the_fit
from harness.programmes import as_input, ordinary

FIT = "dbt_packages/cumulative_impact/python_models/int_cumulative_impact__result_fits.py"
CALL = "return fit_results(settings, results)"
# Stores the fit's rows, and then hangs before the load is done.
HANGING = """import time, pyarrow
    rows = fit_results(settings, results)
    def hanging():
        yield from rows
        open("fitting", "w").close()
        time.sleep(60)
    return pyarrow.RecordBatchReader.from_batches(rows.schema, hanging())"""


@pytest.fixture(scope="module")
def project(target, tmp_path_factory):
    results = as_input({"Sign-ups": ordinary()})
    with scratch_project(tmp_path_factory.mktemp("postgres"), target, results=results) as project:
        succeed(project, "build", "--warn-error")
        yield project


def test_a_build_killed_during_the_fit_loses_nothing_and_the_next_recovers(project):
    before, model = marts_of(project), project.folder / FIT
    sound = model.read_text()
    model.write_text(sound.replace(CALL, HANGING))
    kill_during_the_fit(project)
    assert (project.folder / "fitting").exists()
    model.write_text(sound)
    for name, rows in marts_of(project).items():
        pd.testing.assert_frame_equal(rows, before[name])

    succeed(project, "build", "--warn-error")
    assert set(marts_of(project)["summary"]["build_id"]) != set(before["summary"]["build_id"])


def test_the_report_is_drawn_through_the_projects_profile(project, capsys):
    report = project.folder / "report.html"
    assert main(["report", str(project.folder), "--out", str(report)]) == 0
    assert f"{1.031 * 1.022 * 1.045 - 1:+.1%}" in capsys.readouterr().out
    assert "<html" in report.read_text(encoding="utf-8")
