"""Under the default model, every total is a sum of the same corrected lifts."""

import numpy as np
import pandas as pd
import pytest

from cumulative_impact import correct
from harness import AS_OF, build, oracle
from harness.programmes import company

GROUPINGS = {"category": "category", "owning team": "owning_team"}
KEY = ["metric", "lift_type"]


def programme(seed):
    """Its size, and its shares of rollbacks and of missing coverage, are drawn too."""
    draw, rows = np.random.default_rng(seed), company(seed)
    experiments = rows["experiment_id"].unique()

    def some(share):
        return rows["experiment_id"].isin(experiments[draw.random(len(experiments)) < share])

    return rows.assign(
        metric=rows["metric"] + f" {seed}",
        experiment_id=rows["experiment_id"] + f" {seed}",
        rolled_back_date=rows["rolled_back_date"].where(some(draw.random())),
        coverage=rows["coverage"].where(some(draw.uniform(0.7, 1.2))),
    )[some(draw.choice([0.03, 0.2, 0.5, 1]))]


RESULTS = pd.concat(map(programme, range(12)), ignore_index=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    launch = {"name": "launch", "start": "2025-02-10", "end": "2025-09-05"}
    frames = ["last_10_months", "quarters", "years", launch]
    given = {"results": RESULTS, "groupings": list(GROUPINGS), "time_frames": frames}
    return build(tmp_path_factory.mktemp("ledger"), "--warn-error", **given)


def rows_of(total, rows):
    rows = rows[rows["end_date"].between(total.time_frame_start, total.time_frame_end)]
    is_whole = total.group_name == "(all)"
    return rows if is_whole else rows[rows[GROUPINGS[total.grouped_by]] == total.group_name]


def test_each_total_is_the_sum_of_its_experiments_and_of_its_contributions(built):
    experiments, contributions = (
        dict(list(built.mart(name).groupby(KEY))) for name in ("experiments", "contributions")
    )
    totals = built.mart("summary", status="ok").query("experiments_shipped > 0")
    assert (totals["experiments_rolled_back"] > 0).sum() > 100
    for total in totals.sample(1000, random_state=0).itertuples():
        results = rows_of(total, experiments[total.metric, total.lift_type])
        live = results[results["shipped"].fillna(False) & results["rolled_back_date"].isna()]
        lifts = live["corrected_lift"] * (live["coverage"] if total.scope == "global" else 1)
        parts = rows_of(total, contributions[total.metric, total.lift_type])
        added = parts[f"{total.scope}_contribution"].sum()
        is_relative = total.lift_type == "relative"
        expected = (
            [(1 + lifts).prod() - 1, np.expm1(added)] if is_relative else [lifts.sum(), added]
        )
        assert expected == pytest.approx([total.cumulative_impact] * 2, abs=1e-9)


@pytest.mark.parametrize("parts", ["category", "owning team", "quarter"])
def test_parts_add_up_to_their_whole_where_none_is_withheld(built, parts):
    summary = built.mart("summary", scope="local")
    impact = summary["cumulative_impact"]
    summary["term"] = impact.where(
        summary["lift_type"] == "absolute", np.log1p(impact.clip(-0.999))
    )
    if parts == "quarter":
        pooled = summary[summary["grouped_by"] == "overall"]
        some, whole = (pooled[pooled["time_frame_type"] == it] for it in ("quarter", "year"))
        some = some.assign(time_frame=some["time_frame"].str[:4])
    else:
        some = summary[(summary["grouped_by"] == parts) & ~summary["is_rollup"]]
        whole = summary[summary["grouped_by"] == "overall"]
    sums = some.groupby([*KEY, "time_frame"])["term"].agg(lambda it: it.sum(skipna=False)).dropna()
    assert len(sums) > 5
    expected = whole.set_index([*KEY, "time_frame"])["term"][sums.index]
    assert sums.to_numpy() == pytest.approx(expected.to_numpy(), abs=1e-9)


def test_a_rollup_equals_the_pooled_row(built):
    figures = ["status", "cumulative_impact", "impact_lower", "impact_upper"]
    wholes = built.mart("summary", group_name="(all)").groupby([*KEY, "time_frame", "scope"])
    assert set(wholes.size()) == {3}
    assert (wholes[figures].nunique(dropna=False) == 1).all(axis=None)


def test_every_timeline_step_shows_its_results_one_corrected_lift(built):
    key, lifts = [*KEY, "experiment_id", "variant"], ["lift", "corrected_lift"]
    steps = built.mart("timeline")[key + lifts].drop_duplicates()
    assert len(steps.merge(built.mart("experiments"), validate="one_to_one")) == len(steps) > 0


def test_the_library_gives_the_same_lifts(built):
    eligible = oracle.eligible(RESULTS, pd.Timestamp(AS_OF))
    key = [*KEY, "experiment_id", "variant"]
    expected = correct(eligible, by=["category", "Owning Team"]).set_index(key).sort_index()
    found = built.mart("experiments").set_index(key).sort_index()
    for name in ["corrected_lift", "corrected_lower", "weight"]:
        assert found[name].to_numpy() == pytest.approx(expected[name].to_numpy(), nan_ok=True)


def test_all_users_lead_where_four_fifths_of_launches_have_coverage(built):
    launches = oracle.eligible(RESULTS, pd.Timestamp(AS_OF)).query("shipped == True")
    covered = launches["coverage"].notna().groupby([launches[name] for name in KEY]).mean()
    leads = built.mart("summary", is_headline=True, is_lead_scope=True, time_frame="all_time")
    expected = np.where(covered >= 0.8, "global", "local")
    assert list(leads.set_index(KEY)["scope"][covered.index]) == list(expected)
    assert set(expected) == {"global", "local"}


def test_the_dag_is_shallow_and_no_macro_hides_a_dependency(built):
    manifest = built.manifest()
    models = {key: node for key, node in manifest["nodes"].items() if key.startswith("model.")}
    parents = {key: set(manifest["parent_map"][key]) & set(models) for key in models}
    levels = 0
    while parents:
        first = {key for key, above in parents.items() if not above}
        parents = {key: above - first for key, above in parents.items() if above}
        levels += 1
    assert levels <= 15
    for key, node in models.items():
        for parent in set(manifest["parent_map"][key]) & set(models):
            assert models[parent]["name"] in node["raw_code"], key
