"""Earnings equal a day-by-day sum in pandas."""

import numpy as np
import pandas as pd
import pytest

from harness import AS_OF, build
from harness.programmes import as_input, company, ordinary

KEY = ["metric", "lift_type"]
FIGURES = ["earned", "naive_earned", "earned_by_own_launches", "run_rate"]


def programme(seed):
    """Launches that are early or late, and baselines of a drawn grain that may end early."""
    draw, rows = np.random.default_rng(seed), company(seed)
    late = pd.to_timedelta(rows["experiment_id"].str[1:].astype(int) * (seed + 7) % 80 - 15, "D")
    rows = rows.assign(
        metric=rows["metric"] + f" {seed}",
        experiment_id=rows["experiment_id"] + f" {seed}",
        ship_date=rows["end_date"] + late,
        rolled_back_date=rows["rolled_back_date"] + late,
        coverage=rows["coverage"].fillna(0.5),
    )
    last = pd.Timestamp(AS_OF) - pd.Timedelta(days=int(draw.choice([0, 45, 200])))
    periods = pd.period_range("2024-01-01", last, freq="DWMQ"[seed % 4])
    baselines = pd.DataFrame({"start_date": periods.start_time, "end_date": periods.end_time})
    baselines = rows[["metric"]].drop_duplicates().merge(baselines, how="cross")
    amounts = {name: draw.uniform(1e5, 3e5, len(baselines)) for name in ("total", "units")}
    return rows, baselines.assign(end_date=baselines["end_date"].dt.normalize(), **amounts)


def months(first="2026-01", last="2026-12", **values):
    return [
        {
            "start_date": str(it.start_time.date()),
            "end_date": str(it.end_time.date()),
            "total": 100.0,
        }
        | values
        for it in pd.period_range(first, last, freq="M")
    ]


JULY = months("2026-07", "2026-07")[0]
# {case: (its baselines, the status for all time, words in its sentence)}. Launches are on 15 June.
FAULTY = {
    "gap": ([*months(last="2026-06"), *months("2026-08")], "baseline_gap", "2026-07-01"),
    "overlap": ([*months(), JULY | {"total": 5.0}], "overlapping_baselines", "2026-07-01 to"),
    **{
        f"total of {total}": (
            [*months(last="2026-06"), JULY | {"total": total}, *months("2026-08")],
            "invalid_baseline",
            "2026-07-01 to 2026-07-31",
        )
        for total in (0.0, -3.0)
    },
    "unreadable": ([*months(), JULY | {"end_date": "soon"}], "invalid_baseline", "2026-07-01 to ?"),
    "two units": (
        [*months(last="2026-06", unit="EUR"), *months("2026-07", unit="GBP")],
        "invalid_baseline",
        "GBP",
    ),
    "none": ([], "no_baseline", "no row"),
    "uncovered": (months(), "no_coverage", "four fifths"),
}
SOUND = {
    "sound": months(),
    "gap before any launch": [*months(last="2026-02"), *months("2026-05")],
    "repeat": [*months(), JULY],
}
RESULTS, BASELINES = (
    pd.concat(it, ignore_index=True) for it in zip(*map(programme, range(4)), strict=True)
)
SETTINGS = {"time_frames": ["quarters", "years", "last_6_months"], "marts": []}


@pytest.fixture(
    scope="module", params=[{"fiscal_year_start_month": 4}, {"half_life_months": 9}], ids=str
)
def built(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("earnings")
    given = {"results": RESULTS, "baselines": BASELINES, **SETTINGS, **request.param}
    return build(folder, "--warn-error", **given), request.param.get("half_life_months", np.inf)


def day_by_day(results, baselines, half_life):
    """For corrected and raw lifts: each launch's gain on each day; then the base, and the total."""
    is_relative = results["lift_type"].iloc[0] == "relative"
    amounts = pd.concat(
        pd.Series(amount / len(days), days)
        for start, end, amount in baselines[
            ["start_date", "end_date", "total" if is_relative else "units"]
        ].to_numpy()
        for days in [pd.date_range(start, end)]
    )[:AS_OF]
    days = amounts.index.to_numpy()[:, None]
    age = (days - results["ship_date"].to_numpy()) / np.timedelta64(1, "D")
    is_live = (age >= 0) & ~(days >= results["rolled_back_date"].to_numpy())
    found = {}
    for lift in ("lift", "corrected_lift"):
        effect = (results["coverage"] * results[lift]).to_numpy()
        terms = (
            is_live
            * (np.log1p(effect) if is_relative else effect)
            * 0.5 ** (age / 30.4375 / half_life)
        )
        summed = terms.sum(axis=1)
        total = np.expm1(summed) if is_relative else summed
        base = amounts / (1 + total) if is_relative else amounts
        parts = pd.DataFrame(
            terms * (total / np.where(summed == 0, 1, summed))[:, None], amounts.index
        )
        found[lift] = parts.mul(base, axis=0)
    return found, base, parts


def test_each_figure_is_the_sum_over_its_days(built):
    built, half_life = built
    launches = dict(list(built.mart("experiments", shipped=True).groupby(KEY)))
    checked = 0
    for key, rows in built.mart("earnings", status="ok").groupby(KEY):
        results = launches[key]
        gains, base, parts = day_by_day(
            results, BASELINES[BASELINES["metric"] == key[0]], half_life
        )
        for row in rows.itertuples():
            start = (
                pd.Timestamp("2000-01-01")
                if pd.isna(row.time_frame_start)
                else row.time_frame_start
            )
            ours = (
                (results["category"] == row.group_name) | (row.group_name == "(all)")
            ).to_numpy()
            own = ours & results["end_date"].between(start, row.time_frame_end).to_numpy()
            sums = {
                lift: it[start : row.time_frame_end].sum().to_numpy() for lift, it in gains.items()
            }
            year = base[: row.time_frame_end][-365:]
            expected = [
                sums["corrected_lift"][ours].sum(),
                sums["lift"][ours].sum(),
                np.nan
                if np.isnan(row.earned_by_own_launches)
                else sums["corrected_lift"][own].sum(),
                parts.loc[year.index[-1]][ours].sum() * year.sum() if len(year) == 365 else np.nan,
            ]
            found = [getattr(row, name) for name in FIGURES]
            assert found == pytest.approx(expected, rel=1e-7, abs=1e-4, nan_ok=True), row
            assert row.baseline_through == base.index[-1]
            checked += 1
    assert checked > 800


def test_quarters_and_groups_add_up(built):
    rows = built[0].mart("earnings", status="ok")
    pooled = rows[rows["grouped_by"] == "overall"]
    whole = pooled[pooled["time_frame"] == "all_time"].set_index(KEY)["earned"].sort_index()
    for parts in (
        pooled[pooled["time_frame_type"] == "quarter"],
        pooled[pooled["time_frame_type"] == "year"],
        rows.query("time_frame == 'all_time' and grouped_by == 'category' and not is_rollup"),
    ):
        sums = parts.groupby(KEY)["earned"].sum()
        withheld = built[0].mart("earnings", status="too_few_experiments").set_index(KEY).index
        kept = ~sums.index.isin(withheld)
        assert kept.sum() > 5
        assert sums[kept].to_numpy() == pytest.approx(whole[kept].to_numpy())


def test_own_launches_obey_the_minimum(built):
    summary = built[0].mart("summary", scope="global").set_index("cohort_id")["status"]
    rows = built[0].mart("earnings", status="ok").set_index("earnings_id")
    has_total = summary.reindex(rows.index).eq("ok")
    assert 0 < has_total.mean() < 1
    assert (rows["earned_by_own_launches"].notna() == has_total).all()


def test_a_fiscal_year_is_named_for_the_year_in_which_it_ends(built):
    frames = built[0].mart("earnings").groupby("time_frame")[["time_frame_start", "time_frame_end"]]
    is_fiscal = built[1] == np.inf
    expected = {"FY2026": ["2025-04-01", "2026-03-31"], "FY2026-Q4": ["2026-01-01", "2026-03-31"]}
    for name, days in (
        expected if is_fiscal else {"2026-Q2": ["2026-04-01", "2026-06-30"]}
    ).items():
        assert list(frames.first().loc[name]) == list(map(pd.Timestamp, days))


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    baselines = {case: rows for case, (rows, *_) in FAULTY.items()} | SOUND
    results = {case: ordinary() for case in baselines}
    results["uncovered"][0]["coverage"] = None
    given = {"results": as_input(results), "baselines": as_input(baselines), **SETTINGS}
    return build(tmp_path_factory.mktemp("faulty"), **given)


@pytest.mark.parametrize("case", FAULTY)
def test_faulty_baselines_get_a_status_that_names_them_and_no_figure(faulty, case):
    (row,) = faulty.pooled("earnings", case).itertuples()
    assert (row.status, FAULTY[case][2] in row.status_detail) == (FAULTY[case][1], True)
    assert np.isnan([getattr(row, name) for name in FIGURES]).all()
    assert "cumulative_impact__baselines_have_no_bad_rows" in faulty.nodes("warn")


@pytest.mark.parametrize("case", ["gap", "overlap", "total of 0.0"])
def test_a_fault_spares_the_other_quarters_but_not_their_run_rate(faulty, case):
    found, sound = (
        faulty.mart("earnings", metric=metric, time_frame="2026-Q4").iloc[0]
        for metric in (case, "sound")
    )
    assert found["earned"] == pytest.approx(sound["earned"])
    assert (np.isnan(found["run_rate"]), sound["run_rate"] > 0) == (True, True)


@pytest.mark.parametrize("case", ["gap before any launch", "repeat"])
def test_a_harmless_flaw_changes_nothing(faulty, case):
    found, sound = (faulty.pooled("earnings", metric)["earned"][0] for metric in (case, "sound"))
    assert found == pytest.approx(sound)
