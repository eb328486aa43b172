"""A user's dbt project installs the package and its library, on each supported dbt."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize

from benchmarks import postgres

MEND = "pip install ./dbt_packages/cumulative_impact"
FAILED = "7"
CHECKS = f"""
    create schema raw;
    create table raw.ab_checks as select '{FAILED}' as experiment_id, 'fail' as status
"""
TOTALS = """
    select scope, naive_impact, cumulative_impact
    from analytics.cumulative_impact__summary
    where is_headline and time_frame = 'all_time'
    order by scope
"""


@dataclass(frozen=True)
class Consumer:
    folder: Path
    version: str
    without_library: object
    output: str
    on_postgres: dict

    def query(self, sql):
        with duckdb.connect(self.folder / "shop.duckdb", read_only=True) as connection:
            return connection.execute(sql).fetchall()


def install_dbt_1_11(new_environment):
    environment = new_environment()
    environment.install("dbt-core~=1.11.0", "dbt-duckdb", "dbt-postgres")
    return environment


def install_dbt_1_12(new_environment):
    """Without its experimental parser, whose build downloads a binary."""
    environment = new_environment(only_pin={"dbt-duckdb", "duckdb", "numpy", "pyarrow", "scipy"})
    environment.install("--no-deps", "dbt-core==1.12.8", "dbt-duckdb", "dbt-postgres")
    libraries = [str(path) for path in environment.folder.glob("lib/*/site-packages")]
    environment.install(
        *(
            requirement
            for package in distributions(path=libraries)
            if package.name.startswith("dbt")
            for requirement in package.requires
            if not requirement.startswith("dbt-core") and "extra ==" not in requirement
        )
    )
    return environment


@pytest.fixture(scope="module", params=["1.11", "1.12"])
def consumer(request, tmp_path_factory, clone, new_environment):
    install = {"1.11": install_dbt_1_11, "1.12": install_dbt_1_12}[request.param]
    environment = install(new_environment)
    folder = shutil.copytree(clone / "tests/consumer", tmp_path_factory.mktemp("user") / "shop")
    with duckdb.connect(folder / "shop.duckdb") as connection:
        connection.execute(CHECKS)
    there = {
        "cwd": folder,
        "CUMULATIVE_IMPACT_URL": clone.as_uri(),
        "CUMULATIVE_IMPACT_REVISION": "under-test",
    }

    environment.run("dbt", "deps", **there)
    without_library = environment.attempt("dbt", "build", **there)
    environment.install(MEND.split()[-1], cwd=folder)
    output = environment.run("dbt", "build", "--warn-error", "--no-partial-parse", **there)
    with postgres.server() as server:
        there["POSTGRES_PORT"] = str(server["port"])
        psql = ["psql", "-h", server["host"], "-p", there["POSTGRES_PORT"], "-U", "dbt", "postgres"]
        subprocess.run([*psql, "-c", CHECKS], check=True)
        environment.run(
            "dbt",
            "build",
            "--warn-error",
            "--target",
            "postgres",
            "--target-path",
            "other",
            **there,
        )
        rows = subprocess.check_output([*psql, "--csv", "-t", "-c", TOTALS], text=True).split()
    on_postgres = {scope: float(total) for scope, _, total in (row.split(",") for row in rows)}
    return Consumer(folder, request.param, without_library, output, on_postgres)


@pytest.fixture(scope="module")
def shipped(clone):
    """The shipped results, corrected by the documented model and a general optimiser."""
    rows = pd.read_csv(clone / "tests/consumer/seeds/raw_ab_results.csv", dtype={"test_key": str})
    rows = rows[rows.test_key != FAILED]
    lift, error = rows.percent_change, rows.standard_error
    centre, scale = lift.mean(), lift.std()

    def objective(point):
        mu, tau = point[0], np.exp(point[1])
        variance = tau**2 + (error / scale) ** 2
        misfit = np.log(variance) + ((lift - centre) / scale - mu) ** 2 / variance
        return misfit.sum() / 2 + mu**2 / 2 + np.log1p((tau / 0.25) ** 2) - np.log(tau)

    tight = {"xatol": 1e-10, "fatol": 1e-14}
    best = minimize(objective, [0, 0], method="Nelder-Mead", options=tight).x
    mean, spread = centre + best[0] * scale, np.exp(best[1]) * scale
    corrected = mean + spread**2 / (spread**2 + error**2) * (lift - mean)
    return rows.assign(corrected=corrected)[rows.shipped]


def compounded(lifts):
    return pytest.approx((1 + lifts).prod() - 1, abs=1e-6)


def test_build_without_the_library_stops_with_the_command_that_mends_it(consumer):
    assert consumer.without_library.returncode != 0
    assert MEND in consumer.without_library.stdout


def test_installing_the_library_leaves_the_users_dbt_alone(consumer):
    assert f"Running with dbt={consumer.version}." in consumer.output


def test_nothing_of_the_demo_reaches_the_user(consumer):
    manifest = json.loads((consumer.folder / "target/manifest.json").read_text())
    seeds = [name for name in manifest["nodes"] if name.startswith("seed.")]
    assert seeds == ["seed.shop.raw_ab_results"]
    assert not manifest["unit_tests"]
    assert not manifest["exposures"]


def test_totals_are_those_of_an_independent_fit(consumer, shipped):
    totals = consumer.query(TOTALS)
    assert totals == [
        (scope, compounded(shipped.percent_change * share), compounded(shipped.corrected * share))
        for scope, share in [("global", shipped.coverage), ("local", 1)]
    ]


def test_postgres_gives_the_same_totals_from_a_stock_profile(consumer):
    assert consumer.on_postgres == {
        scope: pytest.approx(it) for scope, _, it in consumer.query(TOTALS)
    }


def test_users_own_model_can_total_by_a_second_grouping(consumer, shipped):
    assert dict(consumer.query("select team, impact from analytics.impact_by_team")) == {
        team: compounded(rows.corrected) for team, rows in shipped.groupby("team")
    }


def test_users_namesake_model_and_macro_stay_theirs(consumer):
    assert consumer.query("select owner from analytics.namesake") == [("the shop",)]
