"""The command gives everyday headings, words and cells their meaning, or asks."""

from datetime import UTC, datetime, timedelta, timezone
from math import inf

import pyarrow as pa
import pytest

from cumulative_impact.cli.console import UserError
from cumulative_impact.cli.files import NUMBER_CELL
from harness.files import as_meant, grid_of, interpreted

ROW = {
    "experiment_id": "a",
    "metric": "m",
    "end_date": "2026-01-31",
    "shipped": "yes",
    "lift": "1",
    "standard_error": "1",
}


def read(columns, /, without=(), **hints):
    """The values meant by these columns, beside a sound row's others."""
    size = len(next(iter(columns.values())))
    others = {name: [cell] * size for name, cell in ROW.items() if name not in without}
    values, _ = interpreted(grid_of(others | columns), **hints)
    return {name: list(map(as_meant, cells)) for name, cells in values.items()}


def refusal(columns, without=(), **hints):
    with pytest.raises(UserError) as error:
        read(columns, without, **hints)
    return str(error.value)


HEADINGS = {
    "experiment_id": ["Experiment", "Test ID", "expKey", "A/B test", "Test name", "Test #"],
    "metric": ["KPI", "Metric name", "Primary metric"],
    "end_date": ["End", "Date ended", "ended_at", "Stop date", "Date"],
    "shipped": ["Decision", "Launched?", "is_shipped", "Rolled out", "Status"],
    "lift": ["Uplift", "Relative lift", "percentChange", "Effect size", "rel_delta"],
    "standard_error": ["Std Error", "SE", "S.E.", "std. err.", "lift_se", "rel_stderr"],
}


@pytest.mark.parametrize(("ours", "heading"), [(o, h) for o in HEADINGS for h in HEADINGS[o]])
def test_everyday_heading_is_taken_and_said_to_be(ours, heading):
    table = {heading if name == ours else name: [cell] for name, cell in ROW.items()}
    values, notes = interpreted(grid_of(table))
    assert values[ours] == interpreted(grid_of({k: [v] for k, v in ROW.items()}))[0][ours]
    assert f"Took `{heading}` for {ours}" in notes


@pytest.mark.parametrize(
    ("heading", "cell", "meant"),
    [
        *((h, "2.5", {"lift": 0.025}) for h in ["Lift (%)", "% change", "uplift_pct", "Delta %"]),
        ("Lift (%)", "2.5%", {"lift": 0.025}),
        ("Lift (%)", "2.5e-1", {"lift": 0.0025}),
        ("Percent Change", "0.025", {"lift": 0.025}),
        ("Lift ($)", "2.5", {"lift": 2.5, "lift_type": "absolute"}),
        ("Absolute difference", "2.5", {"lift": 2.5, "lift_type": "absolute"}),
        ("Lift (pp)", "2.5", {"lift": 0.025, "lift_type": "absolute"}),
        *(("lift", c, {"lift": 0.031}) for c in ["3.10%*", "+3,1 %**", "▲ 3.1%", "3.1% (n.s.)"]),
        *(("lift", c, {"lift": -0.042}) for c in ["(4.2%)", "0.042-", "\u22124.2%", "▼4.2%"]),
        ("lift", "\uff0d\uff14\uff0e\uff12\uff05", {"lift": -0.042}),
        *(("lift", c, {"lift": 1234.5}) for c in ["1,234.5", "1.234,5", "1 234,5", "1'234.5"]),
        *(
            ("lift", c, {"lift": -1.55, "lift_type": "absolute"})
            for c in ["-$1.55", "$-1.55", "($1.55)", "-1,55 €", "GBP -1.55"]
        ),
        ("lift", "1.5pp", {"lift": 0.015, "lift_type": "absolute", "standard_error": 0.01}),
        *(
            ("lift", c, {"lift": c})
            for c in ["about 4", "1,234", "2.1¹", "$1.2k", "1.2.3", "-2-", "stopped"]
        ),
        *(("lift", c, {"lift": None}) for c in ["n/a", "\u2014", "TBD", " "]),
    ],
)
def test_lift_is_read_in_the_unit_that_its_cell_or_heading_gives(heading, cell, meant):
    values = read({heading: [cell]}, without=["lift"])
    assert {name: values[name][0] for name in meant} == meant
    assert ("lift_type" in values) == ("lift_type" in meant)


BOUNDS = {"ci_lower": -0.0065, "ci_upper": 0.0339}
INTERVALS = [
    "[-0.65%, 3.39%]",
    "(-0,65%; 3,39%)",
    "-0.65 to 3.39%",
    "-0.65% \u2013 3.39%",
    "-0.65%-3.39%",
    "[-0.0065,0.0339]",
]


@pytest.mark.parametrize(
    ("columns", "meant"),
    [
        *(({"CI": cell}, BOUNDS) for cell in INTERVALS),
        ({"90% CI (%)": "[-0.65, 3.39]"}, BOUNDS | {"confidence_level": 0.9}),
        ({"Lower 90% CI": "-0.0065", "ci90_upper": "3.39%"}, BOUNDS | {"confidence_level": 0.9}),
        ({"lift": "1.4% [-0.65%, 3.39%]"}, BOUNDS | {"lift": 0.014}),
        ({"CI": "[0.01, ∞)"}, {"ci_lower": 0.01, "ci_upper": inf}),
        ({"ci_lower": "-Infinity", "ci_upper": "1%"}, {"ci_lower": -inf, "ci_upper": 0.01}),
        *(
            (columns, {"lift": 0.031, "margin_of_error": 0.012, "confidence_level": 0.95})
            for columns in [
                {"lift": "3.1% ± 1.2%"},
                {"lift": "3.1 +/- 1.2%"},
                {"lift": "3.1% (±1.2%)"},
                {"lift": "3.1%", "±": "1.2%"},
                {"lift": "3.1%", "MoE": "±1.2%"},
                {"lift": "3.1%", "95% CI": "± 1.2%"},
            ]
        ),
        *(({"P-value": c}, {"p_value": 0.001}) for c in ["<0.001", "p < .001", "≤0,001"]),
        (
            {
                "Visitors (A)": "12,345",
                "Conversions (A)": "600",
                "treatment_users": "12 400",
                "Variant conversions": "1,001",
            },
            {"control_n": 12345, "variant_n": 12400, "variant_conversions": 1001},
        ),
    ],
)
def test_uncertainty_is_read_in_each_everyday_form(columns, meant):
    values = read({name: [cell] for name, cell in columns.items()}, without=["standard_error"])
    assert {name: values[name][0] for name in meant} == meant


def test_margin_is_said_to_be_read_at_95_per_cent():
    _, notes = interpreted(grid_of({k: [v] for k, v in ROW.items()} | {"lift": ["3% ± 1%"]}))
    assert any("95% margin of error" in note for note in notes)


@pytest.mark.parametrize(("cells", "bound"), [(["0.00", "0.25"], 0.005), (["0.0", "0.013"], 5e-4)])
def test_p_rounded_to_zero_is_half_of_the_last_place(cells, bound):
    assert read({"p_value": cells})["p_value"][0] == bound


def test_bare_numbers_share_the_unit_of_their_metric_only():
    values = read({"metric": list("aab"), "lift": ["$2", "0", "0.01"]})
    assert values["lift_type"] == ["absolute", "absolute", None]


@pytest.mark.parametrize(
    ("others", "meant"),
    [
        (["0,5"], [1.234, 1234]),
        (["0.5"], [1234, 1.234]),
        (["0,5", f"0.5{NUMBER_CELL}"], [1.234, 1234]),
        (["0,5", "0.5"], ["1,234", 1.234]),
    ],
)
def test_other_numbers_settle_the_decimal_mark(others, meant):
    assert read({"lift": ["1,234", "1.234", *others]})["lift"][:2] == meant


WORDS = {
    "true": ["launched", "Rolled-out", "SHIP IT!", "WAHR", "Vrai", "sí", "✅", "✅ Shipped", "1,0"],
    "false": ["inconclusive", "Not shipped", "don't ship", "FALSO", "Reverted", "No-go", "0"],
    None: ["running", "TBD", "N/A", "-"],
}


@pytest.mark.parametrize("meaning", WORDS)
def test_usual_decision_words_are_known(meaning):
    assert set(read({"shipped": WORDS[meaning]})["shipped"]) == {meaning}


def test_no_as_a_rollback_date_is_a_blank_and_yes_is_no_date():
    dates = read({"Rollback date": ["no", "Never", "2026-03-04", "yes"]})["rolled_back_date"]
    assert dates == [None, None, "2026-03-04", "yes"]


@pytest.mark.parametrize(
    "text",
    [
        "2026/12/31",
        "31/12/2026",
        "12/31/26 11:59 PM",
        "31.12.2026",
        "Thursday, Dec 31st, 2026",
        "31 December 2026",
        "31. Dezember 2026",
        "31 de diciembre de 2026",
        "31-Dec-26",
        "20261231",
        "46387",
        "1798718400000",
    ],
)
def test_date_is_read_as_the_day_meant(text):
    assert read({"end_date": [text]})["end_date"] == ["2026-12-31"]


@pytest.mark.parametrize(
    "cells", [["03/04/2026"], ["26/03/15"], ["31/01/2026", "01/31/2026", "03/04/2026"]]
)
def test_order_of_day_and_month_is_never_guessed(cells):
    assert f"`{cells[-1]}`" in refusal({"end_date": cells})


def test_other_dates_or_the_option_settle_the_order():
    assert read({"end_date": ["03/04/2026", "01/31/2026"]})["end_date"][0] == "2026-03-04"
    assert read({"end_date": ["03/04/26"]}, date_order="dmy")["end_date"] == ["2026-04-03"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Jul 1, 2026 1:05 PM", "2026-07-01T13:05:00"),
        ("31/07/2026 09:00:00 +0900", "2026-07-31T09:00:00+09:00"),
        ("2026-07-01 09:00 GMT+9", "2026-07-01T09:00:00+09:00"),
        ("46387.75", "2026-12-31T18:00:00"),
        *((text, text) for text in ["Jul 1, 2026 1:05 PM CST", "Jul 1, 2026 after lunch"]),
    ],
)
def test_time_is_read_whole_or_left_unread(text, meant):
    assert read({"updated_at": [text]})["updated_at"] == [meant]


def test_typed_instant_keeps_its_own_day():
    tokyo = datetime(2026, 3, 31, 16, tzinfo=UTC).astimezone(timezone(timedelta(hours=9)))
    assert read({"end_date": pa.array([tokyo])})["end_date"][0].startswith("2026-04-01")


def test_metric_is_named_after_the_file():
    assert read({"lift": ["1"]}, without=["metric"])["metric"] == ["Sign-ups"]


def test_column_is_not_taken_for_its_name_alone():
    table = {"Change": ["Bigger button"], "Uplift": ["2%"], "Status": ["done"], "Outcome": ["ship"]}
    values = read(table, without=["lift", "shipped"])
    assert (values["lift"], values["shipped"]) == ([0.02], ["true"])


def test_error_is_taken_on_the_scale_of_the_lift():
    table = {"abs_delta": ["3"], "abs_stderr": ["2"], "rel_delta": ["0.3"], "rel_stderr": ["0.2"]}
    without = ["lift", "standard_error"]
    assert read(table, without)["standard_error"] == [0.2]
    assert read(table, without, columns={"lift": "abs_delta"})["standard_error"] == [2]


def test_everything_open_is_asked_in_one_message_and_the_options_settle_it():
    table = {"Day": ["03/04/2026"] * 2, "Verdict": ["won", "parked"], "Spread": ["1", "2"]}
    without = ["end_date", "shipped", "standard_error"]
    message = refusal(table, without)
    for words in ["`end_date`", "`standard_error`", "`won` (1 row), `parked`", "Day, Verdict"]:
        assert words in message
    values = read(
        table,
        without,
        columns={"standard_error": "spread"},
        constants={"end_date": "2026-01-01"},
        translations={"shipped": {"WON": "yes", "parked": None}},
    )
    assert (values["end_date"][1], values["shipped"]) == ("2026-01-01", ["true", None])


@pytest.mark.parametrize(
    ("columns", "without", "words"),
    [
        ({"orders_lift": ["1"], "Revenue uplift": ["1"]}, ["lift"], "wide table"),
        ({"Uplift": ["1"], "Effect": ["2"]}, ["lift"], "could be `lift`: Uplift, Effect"),
        ({"Lift ": ["2"]}, [], "Several columns could be `lift`"),
        ({"Difference": ["0.01"]}, ["lift"], "No column holds `lift`"),
        ({"SRM": ["true", "false"]}, [], "`SRM` has words"),
        ({"lift": [[1.0]]}, [], "not plain values"),
    ],
)
def test_what_cannot_be_known_is_refused_by_its_name(columns, without, words):
    assert words in refusal(columns, without)


def test_other_inputs_are_read_the_same_way():
    table = {"entity": ["a"] * 3, "Period": ["46387", "31.12.2025", "2024"], "value": ["1,5"] * 3}
    values, _ = interpreted(grid_of(table), "portfolio")
    assert (values["period"], values["value"][0]) == (["46387", "2025-12-31", "2024"], 1.5)
