"""The command does its main job however it was installed."""

import shutil

import pandas as pd
import pytest

from benchmarks.project import PACKAGE_PARTS

FIND_PACKAGE = "from cumulative_impact.contract import PACKAGE_FOLDER; print(PACKAGE_FOLDER)"


@pytest.fixture(scope="module")
def bare(new_environment):
    return new_environment()


@pytest.fixture(scope="module")
def wheel(bare, clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    bare.run("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, clone)
    (built,) = folder.iterdir()
    return built


def package_files(folder):
    paths = (path for part in PACKAGE_PARTS for path in folder.glob(part))
    return {p.relative_to(folder): p.read_bytes() for p in paths if "__pycache__" not in p.parts}


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_command_turns_a_file_into_a_report(
    origin, wheel, clone, new_environment, tmp_path
):
    environment = new_environment()
    # Older pips refuse a git URL that names no host.
    url = wheel.as_uri() if origin == "wheel" else f"git+file://localhost{clone}"
    environment.install(f"dbt-cumulative-impact[cli] @ {url}")
    results = shutil.copy(clone / "seeds/cumulative_impact_demo_results.csv", tmp_path)
    arguments = ["build", results, "--out", "out", "--as-of-date", "2026-12-31"]
    output = environment.run("cumulative-impact", *arguments, cwd=tmp_path)

    rows = pd.read_csv(results).query("metric == 'Conversion rate' and shipped == True")
    rows = pd.read_parquet(tmp_path / "out/cumulative_impact__experiments.parquet").merge(
        rows[["experiment_id", "metric", "variant"]]
    )
    rows = rows[rows.ship_date.astype(str) <= "2026-12-31"]
    assert len(rows) > 20
    assert f"{(1 + rows.lift[rows.rolled_back_date.isna()]).prod() - 1:+.1%}" in output
    assert "<html" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    (carried,) = environment.folder.glob("lib/*/site-packages/cumulative_impact/dbt_package")
    assert package_files(carried) == package_files(clone)


def test_editable_install_uses_the_checkout_and_names_the_missing_extra(bare, clone):
    bare.install("--editable", clone)
    assert "--lift-unit" in bare.run("cumulative-impact", "build", "--help")
    refused = bare.attempt("cumulative-impact", "report", "any.duckdb")
    assert refused.returncode == 1
    assert 'pip install ".[cli]"' in refused.stdout
    assert "Traceback" not in refused.stdout
    assert bare.run("python", "-c", FIND_PACKAGE).strip() == str(clone)
