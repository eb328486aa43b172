"""python -m benchmarks: the figures in docs/performance.md."""

import argparse
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks import races
from benchmarks.builds import WAYS, Case
from benchmarks.fits import compare_fits
from benchmarks.programmes import SHAPES

PARTS = ("fits", "loop", *WAYS)
# By default the other parts take the first shape alone.
IN_EVERY_SHAPE = ("dbt",)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS[:-1])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1000, 100_000, 1_000_000])
    parser.add_argument("--release", type=Path, help="the command of another release, to race")
    asked = parser.parse_args()

    if "fits" in asked.parts:
        _show(compare_fits())
    if "loop" in asked.parts:
        _show(races.against_the_loop())
    if asked.release:
        _show(races.against_a_release(asked.release))
    rows = {}
    for part in (part for part in WAYS if part in asked.parts):
        shapes = asked.shapes or list(SHAPES)[: None if part in IN_EVERY_SHAPE else 1]
        for shape, size in product(shapes, asked.sizes):
            with TemporaryDirectory() as folder:
                for way, figures in WAYS[part](Case(shape, size), Path(folder)).items():
                    print(f"{way}, {shape}, {size:,}: {figures['seconds']:.1f} s", flush=True)
                    rows[way, shape, size] = figures
    if rows:
        _show(pd.DataFrame(rows).T.unstack(sort=False))


def _show(table: pd.DataFrame | pd.Series) -> None:
    print(table.round(2).to_string(na_rep=""), end="\n\n", flush=True)


main()
