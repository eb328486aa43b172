"""Drives real dbt builds from tests."""

from harness.builds import AS_OF, Build, build

__all__ = ["AS_OF", "Build", "build"]
