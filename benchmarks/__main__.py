import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks import builds, peers, postgres
from benchmarks.fits import compare_fits
from benchmarks.programmes import SHAPES, daily_baselines, programme
from benchmarks.project import Project

PARTS = ("fits", "dbt", "loop", "command", "library", "baselines", "postgres", "spark")


def measure(parts: list[str], shape: str, size: int) -> dict[str, builds.Figures]:
    results, found = programme(size, shape), {}
    with TemporaryDirectory() as folder:
        project = Project(Path(folder) / "project")
        if "dbt" in parts:
            found["dbt"] = builds.through_dbt(project, results=results)
        if "dbt" in parts and "loop" in parts and shape == "standard":
            for name, tolerance in peers.TOLERANCES.items():
                loop = builds.scipy_loop(project, tolerance)
                found[name] = loop | {"times the build": loop["seconds"] / found["dbt"]["seconds"]}
        if "baselines" in parts and results["metric"].nunique() == 100:
            inputs = {"results": results, "baselines": daily_baselines(results)}
            found["dbt, with baselines"] = builds.through_dbt(
                Project(Path(folder) / "money"), **inputs
            )
        if "postgres" in parts and shape == "standard":
            with postgres.server() as target:
                found["dbt on Postgres"] = builds.on_warehouse(
                    target, results, Path(folder) / "postgres"
                )
        if "command" in parts:
            found["command"] = builds.through_command(results, Path(folder))
    if "library" in parts:
        found["library"] = builds.through_library(results)
    return found


def on_spark(shape: str, size: int) -> builds.Figures:
    from benchmarks import spark

    with TemporaryDirectory() as folder, spark.cluster(Path(folder)):
        return builds.on_warehouse(spark.target(), programme(size, shape), Path(folder) / "project")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[:-1])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--sizes", nargs="+", type=int, default=[1000, 100_000, 1_000_000])
    asked = parser.parse_args()

    if "fits" in asked.parts:
        print(compare_fits().round(1).to_string(), end="\n\n", flush=True)
    rows = {}
    for shape in asked.shapes:
        for size in asked.sizes:
            found = measure(asked.parts, shape, size)
            if "spark" in asked.parts:
                found["dbt on Spark"] = on_spark(shape, size)
            for way, figures in found.items():
                print(f"{shape}, {size:,} results, {way}: {figures['seconds']:.1f} s", flush=True)
                rows[way, shape, size] = figures
    if rows:
        print(pd.DataFrame(rows).T.sort_index().round(2).to_string(na_rep=""))


main()
