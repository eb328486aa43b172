"""The published files become the validation's inputs. Every table here is invented."""

import io
import math

import pandas as pd
import pytest

from validation.prepare import main

PACKAGES = """\
,created_at,clickability_test_id,headline,impressions,clicks
0,2014-01-11 00:00:00.5,d,"Yes, really",100,1
1,2014-01-10 23:59:59,c,C,90,2
2,2014-01-12 08:00:00.25,d,D,100,3
3,2014-01-11 00:00:01,c,C,100,4
4,2014-01-11 00:00:02,c,C,110,5
5,2013-06-25 00:00:00,b,B,100,6
6,2013-06-24 23:00:00,b,B,100,7
7,2013-06-24 23:59:58,a,A,60,8
8,2013-06-24 23:59:59,a,A,40,9
"""

# Metric 1 is out of order, and starts with no users. Its lift's variances on days 1 to 3 are
# (4 + 4) / 100 / 4 = 0.02, (7 + 1.5² * 4) / 400 / 4 = 0.01 and (10 + 1.2² * 4) / 985 / 4 = 0.004.
# Metric 2 ends without a variance. Metric 3 has 90% of its information on the first day.
CHECKPOINTS = """\
experiment_id,variant_id,metric_id,time_since_start,count_c,count_t,mean_c,mean_t,variance_c,variance_t
012345,1,1,3,985,985,2,2.4,4,10
012345,1,1,0.5,0,0,0,0,0,0
012345,1,1,2,400,400,2,3,4,7
012345,1,1,1,100,100,2,2,4,4
012345,1,2,1,100,100,1,1,1,1
012345,1,2,2,200,200,1,1.1,,
012345,1,3,1,90,180,1,1,1,2
012345,1,3,2,100,200,1,1,1,2
"""


def read(path):
    return pd.read_csv(path, dtype={"experiment_id": str}).to_dict("list")


@pytest.fixture
def arms(tmp_path):
    (tmp_path / "raw.csv").write_text(PACKAGES)
    main(["--upworthy", str(tmp_path / "raw.csv"), "--out", str(tmp_path / "out")])
    return read(tmp_path / "out" / "upworthy_arms.csv")


@pytest.fixture(params=["csv", "parquet"])
def asos(tmp_path, request):
    raw = tmp_path / f"raw.{request.param}"
    table = pd.read_csv(io.StringIO(CHECKPOINTS), dtype={"experiment_id": str})
    getattr(table, f"to_{request.param}")(raw, index=False)
    main(["--asos", str(raw), "--out", str(tmp_path / "out")])
    return tmp_path / "out"


def test_arms_are_numbered_in_file_order(arms):
    assert arms["test_id"] == list("aabbcccdd")
    assert arms["arm"] == [0, 1, 0, 1, 0, 1, 2, 0, 1]
    assert arms["clicks"] == [8, 9, 6, 7, 2, 4, 5, 1, 3]
    assert arms["impressions"] == [60, 40, 100, 100, 90, 100, 110, 100, 100]


def test_a_test_is_dated_by_its_earliest_arm(arms):
    assert arms["test_date"] == ["2013-06-24"] * 4 + ["2014-01-10"] * 3 + ["2014-01-11"] * 2


def test_one_arm_in_the_risky_period_marks_its_whole_test(arms):
    assert arms["randomization_risk"] == [False] * 2 + [True] * 5 + [False] * 2


def test_srm_p_is_a_chi_squared_test_of_equal_traffic(arms):
    # Test a is two standard errors from even. Test c has chi-squared 2, on 2 degrees of freedom.
    a, c = math.erfc(2 / math.sqrt(2)), math.exp(-1)
    assert arms["srm_p"] == pytest.approx([a, a, 1, 1, c, c, c, 1, 1])


def test_final_is_the_last_checkpoint_even_without_a_variance(asos):
    assert read(asos / "asos_final.csv") == {
        "experiment_id": ["012345"] * 3,
        "variant_id": [1, 1, 1],
        "metric_id": [1, 2, 3],
        "count_c": [985, 200, 100],
        "count_t": [985, 200, 200],
        "mean_c": [2, 1, 1],
        "mean_t": [2.4, 1.1, 1],
        "variance_c": pytest.approx([4, math.nan, 1], nan_ok=True),
        "variance_t": pytest.approx([10, math.nan, 2], nan_ok=True),
        "lift": pytest.approx([0.2, 0.1, 0]),
        "lift_se": pytest.approx([0.004**0.5, math.nan, 0.02**0.5], nan_ok=True),
    }


def test_only_results_with_a_checkpoint_near_half_are_split(asos):
    # Day 2 has 40% of the information, and 0.4 * 0.5 + 0.6 * 0 is the final lift of 0.2.
    assert read(asos / "asos_early_late.csv") == {
        "experiment_id": ["012345"],
        "variant_id": [1],
        "metric_id": [1],
        "early_lift": pytest.approx([0.5]),
        "early_se": pytest.approx([0.1]),
        "late_lift": pytest.approx([0]),
    }


def test_a_missing_column_is_named_and_nothing_is_written(tmp_path):
    upworthy, asos, out = tmp_path / "upworthy.csv", tmp_path / "asos.csv", tmp_path / "out"
    upworthy.write_text(PACKAGES)
    asos.write_text(CHECKPOINTS.replace("mean_t", "average"))
    with pytest.raises(SystemExit, match=r"asos\.csv has no column mean_t\. It has: .*average"):
        main(["--upworthy", str(upworthy), "--asos", str(asos), "--out", str(out)])
    assert not out.exists()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SystemExit, match=r"no file .*absent\.csv"):
        main(["--asos", str(tmp_path / "absent.csv"), "--out", str(tmp_path)])


def test_a_source_is_required(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["--out", str(tmp_path)])
    assert "give --upworthy, --asos or both" in capsys.readouterr().err
