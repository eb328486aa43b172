"""python -m validation [--data DIR]: prints the scores, then each target with pass or fail."""

import argparse
from pathlib import Path

import pandas as pd

from validation import datasets, intervals, other_metrics, outcomes, real, simulated
from validation.plot import draw_upworthy
from validation.scenarios import HELD_OUT, SCENARIOS
from validation.simulated import Trial
from validation.targets import Target

SEED = 2031
UPWORTHY_SPLITS = 20

# Programmes by their number of experiments. Many small ones have no winner to score.
PROGRAMMES = {10: 6_000, 40: 2_500, 200: 2_000}
SOUND = {10: 2_000, 40: 500, 200: 100}
LARGE_TRIALS = [
    *(Trial(SCENARIOS[name], 5_000, 200) for name in ("normal", "t3", "bugs", "two_camps")),
    Trial(SCENARIOS["fat"], 100_000, 20),
]
NOISY_ROW_TRIALS = [
    Trial(SCENARIOS[name], 40, 2_000) for name in ("normal", "faint", "fat", "bugs")
]
INTERVAL_TRIALS = [Trial(SCENARIOS[name], 100, 1_500) for name in ("normal", "fat", "bugs")]
INTERVAL_KINDS = ((0.95, "relative"), (0.8, "relative"), (0.99, "absolute"))


def main() -> int:
    arguments = _arguments()
    targets = [
        target
        for part in PARTS
        if part in arguments.parts
        for target in PARTS[part](arguments.seed)
    ]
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
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    if arguments.plot and not arguments.data:
        parser.error("--plot draws the real programmes, so it needs --data.")
    for name in datasets.FILES if arguments.data else ():
        if not (arguments.data / name).is_file():
            parser.error(f"{arguments.data} has no {name}. docs/accuracy.md says how to make it.")
    return arguments


def _simulated(seed: int) -> list[Target]:
    trials = [
        Trial(scenario, experiments, programmes)
        for scenario in SCENARIOS.values()
        for experiments, programmes in PROGRAMMES.items()
    ]
    scores = simulated.score(trials + LARGE_TRIALS, seed)
    _show("Simulated programmes: error of the total, in points", scores)
    print("Held out from tuning:", *(scenario.name for scenario in HELD_OUT))
    others = pd.concat(intervals.score(INTERVAL_TRIALS, seed, *kind) for kind in INTERVAL_KINDS)
    _show("Coverage of other intervals", others)
    moved = simulated.moved_by_a_noisy_row(NOISY_ROW_TRIALS, seed)
    return [
        *simulated.targets(scores),
        *intervals.targets(others),
        Target("Totals that one noisy row moves by a quarter", moved, high=0.05),
    ]


def _withheld(seed: int) -> list[Target]:
    trials = [Trial(it, size, count) for it in SCENARIOS.values() for size, count in SOUND.items()]
    shares = simulated.withheld(trials, seed)
    _show(
        "Sound programmes whose total is withheld", shares[shares > 0].to_frame("share"), "{:.4f}"
    )
    return [
        Target(
            "Sound programmes withheld, in per cent", 100 * shares.groupby(level=1).mean(), high=0.2
        )
    ]


def _other_metrics(seed: int) -> list[Target]:
    trials = [(pair, 200, 800) for pair in other_metrics.PAIRS]
    trials += [
        (pair, *size) for pair in other_metrics.PAIRS[:2] for size in [(40, 1500), (600, 250)]
    ]
    scores = pd.DataFrame([other_metrics.score(*trial, seed) for trial in trials])
    _show("A metric that did not decide: its total, in points", scores)
    return other_metrics.targets(scores)


def _outcomes(seed: int) -> list[Target]:
    holdouts = outcomes.score_holdouts(Trial(SCENARIOS["normal"], 100, 3_000), seed)
    _show("Holdouts", holdouts)
    trials = {name: Trial(SCENARIOS[name], 100, 1_000) for name in ("unlike_teams", "fat")}
    earnings = pd.DataFrame({n: outcomes.score_earnings(it, seed) for n, it in trials.items()})
    _show("Earnings: coverage", earnings)
    return outcomes.targets(holdouts, earnings)


PARTS = {
    "totals": _simulated,
    "withheld": _withheld,
    "other_metrics": _other_metrics,
    "outcomes": _outcomes,
}


def _real(folder: Path, seed: int, plot: Path | None) -> list[Target]:
    rows = real.correct_all(folder, UPWORTHY_SPLITS, seed)
    sums = real.upworthy_sums(rows)
    upworthy, asos = real.score_upworthy(sums), real.score_asos(rows)
    _show(f"Upworthy: {len(sums)} programmes, against unseen visitors", upworthy)
    _show("ASOS: error per result, in points", asos)
    _show("Whole builds", real.plain_runs(folder), "{:.4g}")
    if plot:
        draw_upworthy(sums, plot)
    targets = real.targets(upworthy, asos)
    if (folder / datasets.STUDIES).is_file():
        gaps = real.score_studies(folder)
        targets.append(Target("`normal` bounds: distance from bayesmeta's", gaps, high=0.15))
    return targets


def _show(title: str, table: pd.DataFrame, number: str = "{:.3f}") -> None:
    print(f"\n{title}\n{table.to_string(float_format=number.format)}", flush=True)


if __name__ == "__main__":
    raise SystemExit(main())
