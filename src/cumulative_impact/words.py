"""The marts' codes in plain words, for the terminal and the report alike."""

from cumulative_impact.contract import INPUTS

SCOPES = {"local": "tested users", "global": "all users"}

# Why a total has no figure. Its `status_detail` gives the cause and the mend.
STATUSES = {
    "too_few_experiments": "Too few experiments",
    "no_coverage": "Reach is unknown",
    "incomplete_input": "Too many bad rows",
    "check_lift_unit": "Check the units",
    "check_uncertainty": "Check the errors",
    "winners_only": "The losers are missing",
    "no_baseline": "No baseline",
    "baseline_gap": "A gap in the baselines",
    "overlapping_baselines": "Baselines overlap",
    "invalid_baseline": "A baseline is faulty",
    "fit_failed": "Could not be fitted",
    "total_too_large": "Too large to state",
}

# Why a result, a holdout or a portfolio entity was left out.
_REASONS = {
    "blank_row": "The row is empty",
    "superseded": "A later copy of this result replaced it",
    "segment": "One segment of a result whose overall row counts",
    "mirrored_pair": "Each pair of arms is listed both ways round",
    "pooled": "Pooled with another run of the same change",
    "duplicate": "A repeat of another row, counted once",
    "control": "The control arm, which is not a result",
    "guardrail": "The experiment only watched this metric, which only the default model counts",
    "unfinished": "Not finished: it has no end date, or one after the as-of date",
    "failed_diagnostic": "The experiment failed a quality check",
    "conflicting_copies": "Copies of this row disagree, and none is marked as the latest",
    "missing_experiment_id": "No experiment id",
    "missing_metric": "No metric",
    "missing_lift": "No measured lift",
    "missing_end_date": "No end date",
    "impossible_relative_lift": "A lift of -100% or less is impossible: check its unit",
    "control_mean_not_positive": "A relative lift needs a control mean above zero",
    "lift_disagrees_with_arms": "The lift has no error, and does not match the arms' means",
    "no_usable_standard_error": "No usable measure of uncertainty",
    "rolled_back_before_end": "Rolled back before it went live",
    "several_variants_shipped": "More than one variant is marked as shipped",
    "missing_coverage": "The share of users reached is missing",
    "invalid_coverage": "The share of users reached is unreadable, or not between 0 and 1",
    "missing_holdout_id": "No holdout id",
    "unknown_metric": "No experiment measured this metric",
    "no_results_of_this_lift_type": "It is relative and the results are absolute, or the reverse",
    "missing_date": "No start or end date",
    "dates_reversed": "It ends before it starts",
    "excluded": "Kept out of the pool",
    "missing_entity": "No name",
    "repeated_period": "A period appears twice",
    "value_not_positive": "A value is zero or less, so growth has no meaning",
    "gap": "A period is missing",
    "ended": "Its data stops before the others', so it has no forecast",
    "too_few_periods": "Too little history to measure growth",
    "too_few_entities": "Fewer than five in the portfolio, so nothing is corrected",
    "no_noise_estimate": "Too little history to tell noise from real differences",
}
REASONS = {
    **{
        f"invalid_{column}": f"Unreadable {column.replace('_', ' ')}"
        for layout in INPUTS.values()
        for column in layout["columns"]
    },
    **STATUSES,
    **_REASONS,
}
