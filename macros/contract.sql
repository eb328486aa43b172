{#
    What both the SQL and the Python library must know. It is JSON, so that the library can read it
    from this file: see src/cumulative_impact/contract.py.

    settings: each one's default, and its `one_of`, `least` (a whole number) or `between` (exclusive).
    inputs: each one's columns with their kinds. A `lift` is a number that `lift_unit` applies to.
        `required` columns must exist, and `sources` are read from a column of another name.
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
        "lift_unit": {"default": "fraction", "one_of": ["fraction", "percent"]},
        "date_format": {"default": null},
        "portfolio_periods": {"default": 1, "least": 1}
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
                "control_n": "number", "control_mean": "number", "control_variance": "number",
                "variant_n": "number", "variant_mean": "number", "variant_variance": "number"
            },
            "required": ["experiment_id", "metric", "end_date", "shipped"]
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
        "portfolio": {
            "columns": {
                "portfolio": "text", "entity": "text", "period": "text", "period_number": "number",
                "period_date": "date", "value": "number", "sampling_variance": "number", "exclusion_reason": "text"
            },
            "sources": {"period_number": "period", "period_date": "period"},
            "required": ["entity", "period", "value"]
        }
    },
    "ignored_in_names": "[\\s_\\-\ufeff]",
    "distribution_parts": 5,
    "winning_z": 1.959963984540054
}
{% endset %}
{{ return(fromjson(json)) }}
{% endmacro %}
