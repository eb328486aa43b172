"""The warehouse under test: one that is started here, or a target of yours."""

from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml

from benchmarks import postgres


def pytest_addoption(parser):
    parser.addoption("--engine", choices=["postgres", "spark", "snowflake"], help="start this one")
    parser.addoption("--profile", help="or use this profile of yours")
    parser.addoption("--target", help="its target, if not the default")
    parser.addoption("--profiles-dir", type=Path, default=Path.home() / ".dbt")


@contextmanager
def started(engine, folder):
    if engine == "postgres":
        with postgres.server() as target:
            yield target
    elif engine == "spark":
        from benchmarks import spark

        with spark.cluster(folder):
            yield spark.target()
    else:
        from engines.snowflake import emulator

        with emulator(folder) as target:
            yield target


@pytest.fixture(scope="session")
def target(pytestconfig, tmp_path_factory):
    """dbt's target, as it would stand in profiles.yml."""
    option = pytestconfig.option
    if option.engine:
        with started(option.engine, tmp_path_factory.mktemp("engine")) as target:
            yield target
    else:
        profiles = yaml.safe_load((option.profiles_dir / "profiles.yml").read_text())
        profile = profiles[option.profile]
        yield profile["outputs"][option.target or profile["target"]]
