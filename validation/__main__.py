"""python -m validation [--data DIR]: prints the scores, then each target with pass or fail."""

import argparse
from pathlib import Path

import pandas as pd

from validation import datasets, intervals, real, simulated
from validation.plot import draw_upworthy
from validation.scenarios import SCENARIOS
from validation.simulated import Trial
from validation.targets import Target

SEED = 2029
UPWORTHY_SPLITS = 20

# Programmes by their number of experiments. Many small ones have no winner to score.
PROGRAMMES = {10: 10_000, 40: 4_000, 200: 2_000}
# These figures lie within the sampling error of 2,000 programmes from their targets' limits.
MORE_PROGRAMMES = {(name, 200): 6_000 for name in ("faint", "fat", "rare_hits", "bugs")}
LARGE_TRIALS = [
    *(Trial(SCENARIOS[name], 5_000, 200) for name in ("normal", "t3", "bugs", "two_camps")),
    Trial(SCENARIOS["fat"], 100_000, 20),
]
INTERVAL_TRIALS = [Trial(SCENARIOS[name], 100, 1_500) for name in ("normal", "fat", "bugs")]
INTERVAL_KINDS = ((0.95, "relative"), (0.8, "relative"), (0.99, "absolute"))


def main() -> int:
    arguments = _arguments()
    targets = _simulated(arguments.seed)
    if arguments.data:
        targets += _real(arguments.data, arguments.seed, arguments.plot)
    else:
        print("\nThe real programmes were skipped. Pass --data; docs/accuracy.md says how.")
    print("\nTargets", *targets, sep="\n")
    return 0 if all(target.is_met for target in targets) else 1


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m validation", description=__doc__)
    parser.add_argument("--data", type=Path, help=f"a folder with {', '.join(datasets.FILES)}")
    parser.add_argument("--plot", type=Path, help="where to draw the Upworthy figure")
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    if arguments.plot and not arguments.data:
        parser.error("--plot draws the real programmes, so it needs --data.")
    for name in datasets.FILES if arguments.data else ():
        if not (arguments.data / name).is_file():
            parser.error(f"{arguments.data} has no {name}. docs/accuracy.md says how to make it.")
    return arguments


def _simulated(seed: int) -> list[Target]:
    trials = [
        Trial(scenario, experiments, MORE_PROGRAMMES.get((scenario.name, experiments), programmes))
        for scenario in SCENARIOS.values()
        for experiments, programmes in PROGRAMMES.items()
    ]
    scores = simulated.score(trials + LARGE_TRIALS, seed)
    _show("Simulated programmes: error of the total, in points", scores)
    print("Held out from tuning:", *(name for name, it in SCENARIOS.items() if it.is_held_out))
    others = pd.concat(intervals.score(INTERVAL_TRIALS, seed, *kind) for kind in INTERVAL_KINDS)
    _show("Coverage of other intervals", others)
    return simulated.targets(scores) + intervals.targets(others)


def _real(folder: Path, seed: int, plot: Path | None) -> list[Target]:
    rows = real.correct_all(folder, UPWORTHY_SPLITS, seed)
    sums = real.upworthy_sums(rows)
    upworthy, asos = real.score_upworthy(sums), real.score_asos(rows)
    _show(f"Upworthy: {len(sums)} programmes, against unseen visitors", upworthy)
    _show("ASOS: error per result, in points", asos)
    _show("Whole builds", real.plain_runs(folder), "{:.4g}")
    if plot:
        draw_upworthy(sums, plot)
    return real.targets(upworthy, asos, real.score_studies(rows))


def _show(title: str, table: pd.DataFrame, number: str = "{:.3f}") -> None:
    print(f"\n{title}\n{table.to_string(float_format=number.format)}", flush=True)


if __name__ == "__main__":
    raise SystemExit(main())
