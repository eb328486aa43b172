"""Drives real builds from tests."""

from harness.builds import AS_OF, Build, build, build_embedded

__all__ = ["AS_OF", "Build", "build", "build_embedded"]
