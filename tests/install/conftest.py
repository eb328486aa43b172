"""Installs the committed project as users do: from a git clone, into fresh environments."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Environment:
    folder: Path

    def attempt(self, program, *arguments, cwd=None, **variables):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DBT_", "PYTHON"))}
        return subprocess.run(
            [self.folder / "bin" / program, *arguments],
            cwd=cwd or self.folder,
            env={**inherited, "DBT_SEND_ANONYMOUS_USAGE_STATS": "false", **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def run(self, *command, **options):
        finished = self.attempt(*command, **options)
        assert finished.returncode == 0, finished.stdout
        return finished.stdout

    def install(self, *arguments, **options):
        """Python compiles the few modules that are used much sooner than pip compiles them all."""
        pins = ["--constraint", self.folder / "pins.txt"]
        self.run("pip", "install", "--quiet", "--no-compile", *pins, *arguments, **options)


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", "-B", "under-test"], check=True)
    return folder


@pytest.fixture(scope="session")
def new_environment(tmp_path_factory, clone):
    pinned = clone / "requirements/dev.txt"
    lines = pinned.read_text().splitlines() if pinned.exists() else []
    pins = [line.split("#")[0].strip() for line in lines if "==" in line.split("#")[0]]

    def create(only_pin=None):
        folder = tmp_path_factory.mktemp("environment")
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        kept = [pin for pin in pins if only_pin is None or pin.split("==")[0] in only_pin]
        (folder / "pins.txt").write_text("\n".join(kept))
        return Environment(folder)

    return create
