"""A programme at two times, with one metric for each cause of a change."""

from harness.programmes import as_input, ordinary, result

FIRST, *OTHERS = ordinary()
UNSHIPPED = FIRST | {"shipped": False}
# {metric: (its first row before, its first rows after)}
_CHANGES = {
    "unchanged": (FIRST, [FIRST]),
    "launch": (UNSHIPPED, [FIRST]),
    "rollback": (FIRST, [FIRST | {"rolled_back_date": "2026-09-01"}]),
    "withdrawal": (FIRST, [UNSHIPPED]),
    "revision": (FIRST, [FIRST | {"lift": 0.04}]),
    "refit": (FIRST, [FIRST, result("new", lift=-0.05)]),
}
CAUSES = {
    "launch": ["launches"],
    "rollback": ["rollbacks"],
    "withdrawal": ["revisions"],
    "revision": ["revisions", "refit"],
    "refit": ["refit"],
}


def _programme(firsts):
    rows = as_input({metric: [*first, *OTHERS] for metric, first in firsts.items()})
    return rows.assign(experiment_id=rows["metric"] + " " + rows["experiment_id"])


BEFORE = _programme({metric: [before] for metric, (before, _) in _CHANGES.items()})
AFTER = _programme({metric: after for metric, (_, after) in _CHANGES.items()})
