{#
    What both the SQL and the Python library must know. It is JSON, so that the library can read it
    from this file: see src/cumulative_impact/contract.py.

    settings: each one's default, and its `one_of`, `least` and `most` (whole numbers), or `between` (exclusive).
    inputs: each one's columns with their kinds. A `lift` is a number that `lift_unit` applies to.
        `required` columns must exist, as must one whole set of each of the `alternatives`.
        `sources` are read from a column of another name.
    recognised: columns too weighty to overlook, so a warehouse's are found by column_names() too.
    plain: the text that staging reads as a value. The command rewrites a file's cells into it.
    ignored_in_names: `Experiment ID`, `experimentId` and `experiment_id` are one name.
    distribution_parts: how many normals a distribution of effects is summarised by.
    winning_z: a win is significant at 5%, two-sided.
#}
{% macro contract() %}
{% set json %}
{
    "settings": {
        "results": {"default": null},
        "diagnostics": {"default": null},
        "holdouts": {"default": null},
        "portfolio": {"default": null},
        "baselines": {"default": null},
        "columns": {"default": {}},
        "model": {"default": "auto", "one_of": ["auto", "normal", "moments", "moments_zero", "james_stein"]},
        "groupings": {"default": null},
        "time_frames": {"default": ["all_time", "last_12_months", "last_6_months", "last_3_months", "quarters"]},
        "as_of_date": {"default": null},
        "min_experiments": {"default": 5, "least": 5},
        "min_group_experiments": {"default": 30, "least": 1},
        "credible_level": {"default": 0.95, "between": [0, 1]},
        "mu_prior_sd": {"default": 1, "between": [1e-6, 1e6]},
        "tau_prior_scale": {"default": 0.25, "between": [1e-6, 1e6]},
        "lift_unit": {"default": null, "one_of": ["fraction", "percent"]},
        "portfolio_periods": {"default": 1, "least": 1},
        "fiscal_year_start_month": {"default": 1, "least": 1, "most": 12},
        "half_life_months": {"default": null, "between": [0.49, 12000], "example": 12},
        "marts": {"default": ["diagnostics", "history"]}
    },
    "limits": {"time_frames": 50, "groupings": 10, "groups_times_metrics": 200000, "cohort_results": 2000000},
    "inputs": {
        "results": {
            "columns": {
                "experiment_id": "text", "variant": "text", "metric": "text", "end_date": "date", "shipped": "flag",
                "lift": "lift", "standard_error": "lift", "z_score": "number", "ci_lower": "lift", "ci_upper": "lift",
                "confidence_level": "number", "p_value": "number", "lift_type": "lift_type", "is_control": "flag",
                "is_target": "flag", "higher_is_better": "flag", "coverage": "number", "diagnostic_status": "text",
                "category": "text", "updated_at": "timestamp", "rolled_back_date": "date", "planned_mde": "lift",
                "experiment_name": "text", "experiment_url": "text",
                "control_n": "count", "control_mean": "number", "control_variance": "number",
                "variant_n": "count", "variant_mean": "number", "variant_variance": "number",
                "control_conversions": "count", "variant_conversions": "count", "margin_of_error": "lift",
                "segment": "text", "is_guardrail": "flag", "lower_is_better": "flag", "source_row": "count",
                "change_id": "text", "ship_date": "date"
            },
            "required": ["experiment_id", "metric", "end_date", "shipped"],
            "alternatives": {
                "lift": [
                    ["lift"],
                    ["control_n", "control_conversions", "variant_n", "variant_conversions"],
                    ["control_n", "control_mean", "control_variance", "variant_n", "variant_mean", "variant_variance"]
                ],
                "uncertainty": [
                    ["standard_error"], ["z_score"], ["ci_lower", "ci_upper"], ["margin_of_error"], ["p_value"],
                    ["control_n", "control_conversions", "variant_n", "variant_conversions"],
                    ["control_n", "control_mean", "control_variance", "variant_n", "variant_mean", "variant_variance"]
                ]
            }
        },
        "diagnostics": {
            "columns": {"experiment_id": "text", "status": "text", "metric": "text", "check_name": "text"},
            "required": ["experiment_id", "status"]
        },
        "holdouts": {
            "columns": {
                "holdout_id": "text", "metric": "text", "start_date": "date", "end_date": "date",
                "lift": "lift", "standard_error": "lift", "lift_type": "lift_type"
            },
            "required": ["holdout_id", "metric", "start_date", "end_date", "lift", "standard_error"]
        },
        "baselines": {
            "columns": {
                "metric": "text", "start_date": "date", "end_date": "date", "lift_type": "lift_type",
                "total": "number", "units": "count", "unit": "text", "source_row": "count"
            },
            "required": ["metric", "start_date", "end_date"],
            "alternatives": {"total": [["total"], ["units"]]}
        },
        "portfolio": {
            "columns": {
                "portfolio": "text", "entity": "text", "period": "text", "period_number": "number",
                "period_date": "date", "value": "number", "sampling_variance": "number", "exclusion_reason": "text"
            },
            "sources": {"period_number": "period", "period_date": "period"},
            "required": ["entity", "period", "value"]
        }
    },
    "recognised": ["is_guardrail", "confidence_level", "rolled_back_date", "diagnostic_status"],
    "plain": {
        "blank": "(?i)^(null|none|nan|nat|#?n/?a|\\\\N|-)?$",
        "number": "^[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+| ?%)?$",
        "date": "^[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}($|[T ][0-9])",
        "timestamp": "^[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}([T ][0-9]{2}:[0-9]{2}(:[0-9]{2}([.][0-9]+)?( ?[-+][0-9]{2}(:?[0-9]{2})?|Z| UTC)?)?)?$",
        "flag": {"true": ["true", "t", "yes", "y", "1"], "false": ["false", "f", "no", "n", "0"]},
        "lift_type": {"relative": ["relative"], "absolute": ["absolute"]},
        "status": {
            "fail": ["fail", "failed", "failing", "failure", "error"],
            "warn": ["warn", "warning"],
            "pass": ["pass", "passed", "ok"]
        }
    },
    "ignored_in_names": "[\\s_\\-\ufeff]",
    "distribution_parts": 5,
    "winning_z": 1.959963984540054
}
{% endset %}
{{ return(fromjson(json)) }}
{% endmacro %}
