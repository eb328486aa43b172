"""Scores totals, and their intervals, against the simulated truth."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from validation.builds import build
from validation.rivals import rival_lifts
from validation.scenarios import SCENARIOS, Scenario
from validation.simulation import FIRST_DAY, simulate
from validation.targets import Target

ROWS_PER_BUILD = 2_000_000
METHODS = ["raw", "fixed_prior", "one_factor", "normal", "log_normal", "auto"]
SLICE = ["metric", "time_frame", "group_name"]
# The summary mart shows these rows, but would wait for every diagnostic first.
TOTALS = {
    "int_cumulative_impact__totals": f"{', '.join(SLICE)}, scope, status, is_rollup, "
    "cumulative_impact as auto, impact_lower as lower, impact_upper as upper"
}
FAULTS = {
    "int_cumulative_impact__metrics": "metric_key, metric",
    "int_cumulative_impact__metric_faults": "metric_key, status",
}
NOISY_ROW = {"experiment_id": -1, "lift": 0.4, "standard_error": 0.2, "shipped": False}


@dataclass(frozen=True)
class Trial:
    scenario: Scenario
    experiments: int
    programmes: int

    @property
    def rows(self) -> int:
        return self.scenario.arms * self.experiments * self.programmes


def simulate_all(trials: Iterable[Trial], seed: int) -> pd.DataFrame:
    """The trials in one table, in which each programme is a `metric`."""
    tables, first = [], 0
    for number, trial in enumerate(trials):
        rows = simulate(trial.scenario, trial.experiments, trial.programmes, seed)
        tables.append(rows.assign(trial=number, metric=first + rows.pop("programme")))
        first += trial.programmes
    rows = pd.concat(tables, ignore_index=True)
    # Programmes that shared their ids would be one programme's metrics.
    return rows.assign(experiment_id=rows.groupby(["metric", "experiment_id"]).ngroup())


def score(trials: Sequence[Trial], seed: int) -> pd.DataFrame:
    """One row per trial. Errors are in points of log(1 + total), over programmes with a winner."""
    scores = {}
    for batch in _batches(trials):
        for number, totals in _totals(simulate_all(batch, seed)).groupby("trial"):
            trial = batch[int(str(number))]
            scores[trial.scenario.name, trial.experiments] = _score(totals)
    return pd.DataFrame(scores).T.rename_axis(["scenario", "experiments"])


def moved_by_a_noisy_row(trials: Sequence[Trial], seed: int) -> "pd.Series[float]":
    """The share of totals that one more row, noisy and unshipped, moves by over a quarter."""
    rows = simulate_all(trials, seed)
    noisy = rows.drop_duplicates("metric").assign(end_date=FIRST_DAY, **NOISY_ROW)
    before, after = (
        _whole(_totals(table)).set_index("metric")
        for table in (rows, pd.concat([rows, noisy], ignore_index=True))
    )
    is_moved = ((after["auto"] / before["auto"] - 1).abs() > 1 / 4).astype(float)
    return is_moved.groupby(before["trial"]).mean().set_axis([it.scenario.name for it in trials])


def withheld(trials: Sequence[Trial], seed: int) -> "pd.Series[float]":
    """The share of sound programmes whose total is withheld. Binomial ones state their unit."""
    shares: dict[tuple[str, int], float] = {}
    for is_binomial in (False, True):
        for batch in _batches([it for it in trials if it.scenario.is_binomial == is_binomial]):
            rows = simulate_all(batch, seed)
            given = rows.drop(columns=["truth", "trial"])
            metrics, faults = build(given, FAULTS, lift_unit="fraction" if is_binomial else None)
            faulty = metrics.merge(faults).dropna()["metric"].astype(int)
            programmes = rows.drop_duplicates("metric")
            share = programmes["metric"].isin(faulty).groupby(programmes["trial"]).mean()
            shares |= {(it.scenario.name, it.experiments): share[n] for n, it in enumerate(batch)}
    return pd.Series(list(shares.values()), pd.MultiIndex.from_tuples(list(shares)), float)


def targets(scores: pd.DataFrame) -> list[Target]:
    names = scores.index.get_level_values("scenario")
    kind = np.array([SCENARIOS[name].kind for name in names])
    size = scores.index.get_level_values("experiments").to_numpy()

    def rows(kinds: str, *sizes: int) -> pd.DataFrame:
        return scores[np.isin(kind, kinds.split()) & np.isin(size, sizes or (10, 40, 200))]

    def coverage(*sizes: int) -> "pd.Series[float]":
        """Of wholes, groups and quarters, wherever there are enough of them to score."""
        shares = rows("normal heavy other", *sizes).filter(like="covered")
        return pd.Series(shares.stack().dropna(), dtype=float)

    stopping = rows("stopping", 200)
    heavy_gain = np.exp(np.log(rows("heavy", 200)["gain"]).mean())
    return [
        Target("Early stopping: claim over truth", stopping["claim"], 0.85, 1.15),
        Target("Early stopping: error over `normal`'s", 1 / stopping["gain"], high=1.2),
        Target("Early stopping: coverage", rows("stopping faint_stopping", 200)["covered"], 0.92),
        Target(
            "Normal and faint effects: error over `normal`'s", 1 / rows("normal")["gain"], high=1.1
        ),
        Target("Gain on fat, rare_hits and bugs at 200", pd.Series([heavy_gain]), 2.5),
        Target("Coverage at 10 experiments", coverage(10), 0.88, 0.99),
        Target("Coverage at 40 and 200", coverage(40, 200), 0.91, 0.98),
        Target(
            "Tied to precision, unplanned: error over `normal`'s",
            1 / rows("unplanned")["gain"],
            high=1,
        ),
        Target("Absolute lifts in two sizes: coverage", rows("two_sizes")["covered"], 0.88),
        Target("Coverage in large programmes", scores["covered"][size > 200], 0.88),
        Target("No effects: coverage", rows("null")["covered"], 0.88),
    ]


def _batches(trials: Sequence[Trial]) -> Iterator[list[Trial]]:
    batch: list[Trial] = []
    for trial in trials:
        if batch and sum(each.rows for each in [*batch, trial]) > ROWS_PER_BUILD:
            yield batch
            batch = []
        batch.append(trial)
    yield batch


def _totals(rows: pd.DataFrame) -> pd.DataFrame:
    """The true and the claimed total of each programme, team and quarter that has a launch.

    Relative ones are logs.
    """
    (built,) = build(rows.drop(columns=["truth", "trial"]), TOTALS, time_frames=["quarters"])
    built = built.query("scope == 'local' and not is_rollup")
    if not (failed := built[built["status"].isin(["fit_failed", "total_too_large"])]).empty:
        raise RuntimeError(f"Some programmes got no total:\n{failed}")
    built = built[built["status"] == "ok"]

    launches = rows.join(rival_lifts(rows))[rows["shipped"]]
    launches = _in_logs(launches, ["truth", *METHODS[:-1]])
    whole = launches.assign(time_frame="all_time", group_name="(all)")
    teams = whole.assign(group_name=whole["category"].astype(str))
    quarters = whole.assign(time_frame=whole["end_date"].dt.to_period("Q").dt.strftime("%Y-Q%q"))
    slices = pd.concat([whole, teams, quarters])
    sums = slices.groupby([*SLICE, "trial", "lift_type"])[["truth", *METHODS[:-1]]].sum()
    totals = sums.reset_index().merge(built.astype({"metric": int}), on=SLICE)
    return _in_logs(totals, ["auto", "lower", "upper"])


def _in_logs(table: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    is_relative, table = table["lift_type"] == "relative", table.copy()
    table.loc[is_relative, columns] = np.log1p(table.loc[is_relative, columns])
    return table


def _whole(totals: pd.DataFrame) -> pd.DataFrame:
    return totals.query("time_frame == 'all_time' and group_name == '(all)'")


def _score(totals: pd.DataFrame) -> dict[str, float]:
    whole = _whole(totals)
    errors = {name: 100 * ((whole[name] - whole["truth"]) ** 2).mean() ** 0.5 for name in METHODS}
    teams = totals[totals["group_name"] != "(all)"]

    def covered(some: pd.DataFrame) -> float:
        # Programmes of ten seldom have five experiments in one quarter or team.
        if len(some) < len(whole):
            return np.nan
        return float(some["truth"].between(some["lower"], some["upper"]).mean())

    return {
        **errors,
        "gain": errors["normal"] / errors["auto"],
        "claim": whole["auto"].sum() / (whole["truth"].sum() or np.nan),
        "claim_over_raw": whole["auto"].sum() / whole["raw"].sum(),
        "covered": covered(whole),
        "teams_covered": covered(teams) if teams["group_name"].nunique() > 1 else np.nan,
        "quarters_covered": covered(totals[totals["time_frame"] != "all_time"]),
    }
