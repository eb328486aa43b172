"""The rules of cohorts and totals, written again in plain pandas."""

import numpy as np
import pandas as pd

from benchmarks.peers import nelder_mead

KEY = ["metric", "lift_type", "time_frame", "grouped_by", "group_name"]


def normal_model(results):
    """The corrected lifts, mu and tau, by scipy's Nelder-Mead."""
    lifts, mu, tau = nelder_mead(
        results["lift"].to_numpy(), results["standard_error"].to_numpy(), 1e-10
    )
    return pd.Series(lifts, results.index), mu, tau


def eligible(results, as_of):
    failed = results["diagnostic_status"].eq("fail")
    failed = failed.groupby([results["experiment_id"], results["metric"]]).transform("any")
    return results[~failed & (results["end_date"] <= as_of)]


def running(results, corrected, scope, as_of):
    """The steps of one total."""
    shipped = results.assign(corrected=corrected)[results["shipped"].eq(True)]
    shipped = (
        shipped.assign(coverage=1.0) if scope == "local" else shipped.dropna(subset="coverage")
    )
    undone = shipped[shipped["rolled_back_date"] <= as_of]
    steps = pd.concat(
        [shipped.assign(undo=False), undone.assign(undo=True, end_date=undone["rolled_back_date"])]
    ).sort_values(["end_date", "undo", "experiment_id"])
    sign = np.where(steps["undo"], -1, 1)
    for total, lift in [("naive_impact", "lift"), ("cumulative_impact", "corrected")]:
        exposed = (steps["coverage"] * steps[lift]).to_numpy(dtype=float)
        is_relative = results["lift_type"].iloc[0] == "relative"
        steps[total] = (
            np.cumprod((1 + exposed) ** sign) - 1 if is_relative else np.cumsum(sign * exposed)
        )
    return steps


def totals(results, frames, groupings, as_of, min_group):
    """{cohort or roll-up: (its results, their corrected lifts or None)}."""
    found = {}
    for metric, of_metric in eligible(results, as_of).groupby(["metric", "lift_type"]):
        for frame, (start, end) in frames.items():
            pooled = of_metric[of_metric["end_date"].between(start, end)]
            pooled_lifts = _corrected(pooled)
            found[*metric, frame, "overall", "(all)"] = pooled, pooled_lifts
            for column in groupings:
                rolled_up = None if pooled_lifts is None else pooled_lifts.copy()
                for name, group in pooled.groupby(pooled[column].fillna("(none)")):
                    lifts = _corrected(group)
                    found[*metric, frame, column.lower(), name] = group, lifts
                    if group["experiment_id"].nunique() >= min_group:
                        rolled_up[group.index] = lifts
                found[*metric, frame, column.lower(), "(all)"] = pooled, rolled_up
    return found


def _corrected(results):
    return normal_model(results)[0] if results["experiment_id"].nunique() >= 5 else None
