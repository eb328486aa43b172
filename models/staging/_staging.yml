version: 2

models:
  - name: stg_cumulative_impact__baselines
    description: The baselines, one row per period.
    columns:
      - name: source_row
        description: "{{ doc('cumulative_impact__source_row') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: start_date
        description: The first day of the period.
      - name: end_date
        description: The last day of the period.
      - name: total
        description: What the business recorded in the period.
      - name: units
        description: How many users or orders the metric is per.
      - name: unit
        description: "{{ doc('cumulative_impact__unit') }}"
      - name: unreadable_column
        description: "{{ doc('cumulative_impact__unreadable_column') }}"
      - name: unreadable_value
        description: "{{ doc('cumulative_impact__unreadable_value') }}"
      - name: unreadable_total
        description: The total, if it could not be read.
      - name: unreadable_units
        description: The units, if they could not be read.

  - name: stg_cumulative_impact__diagnostics
    description: The diagnostics input, trimmed. One row per input row.
    columns:
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: metric
        description: The metric checked. Null means every metric.
      - name: check_name
        description: The name of the check.
      - name: status
        description: The check's outcome, as given.

  - name: stg_cumulative_impact__holdouts
    description: The holdouts input, typed. One row per input row.
    columns:
      - name: holdout_key
        description: "{{ doc('cumulative_impact__holdout_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: holdout_id
        description: "{{ doc('cumulative_impact__holdout_id') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: start_date
        description: "{{ doc('cumulative_impact__start_date') }}"
      - name: end_date
        description: The last day of the holdout.
      - name: lift
        description: The lift of everything shipped in the window, against the users held back.
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: unreadable_column
        description: "{{ doc('cumulative_impact__unreadable_column') }}"
      - name: unreadable_value
        description: "{{ doc('cumulative_impact__unreadable_value') }}"

  - name: stg_cumulative_impact__portfolio
    description: The portfolio input, typed. One row per input row.
    columns:
      - name: portfolio_key
        description: "{{ doc('cumulative_impact__portfolio_key') }}"
      - name: entity_key
        description: "{{ doc('cumulative_impact__entity_key') }}"
      - name: portfolio
        description: "{{ doc('cumulative_impact__portfolio') }}"
      - name: entity
        description: "{{ doc('cumulative_impact__entity') }}"
      - name: period
        description: "{{ doc('cumulative_impact__period') }}"
      - name: period_order
        description: A number that puts periods in order. Null if the period is neither a whole number
          nor a date.
      - name: value
        description: The entity's value in this period.
      - name: sampling_variance
        description: The variance of one period's growth, if given.
      - name: exclusion_reason
        description: "{{ doc('cumulative_impact__exclusion_reason') }}"
      - name: unreadable_value
        description: "{{ doc('cumulative_impact__unreadable_value') }}"
      - name: unreadable_sampling_variance
        description: The sampling variance, if it could not be read.

  - name: stg_cumulative_impact__result_columns
    description: One row per column of ours, and per unused text column of the results input, with the
      user's name for it.
    columns:
      - name: our_name
        description: Our name for the column. `uncertainty` stands for every way of giving that.
      - name: column_name
        description: "{{ doc('cumulative_impact__column_name') }}"
      - name: accepted
        description: What a column of this kind accepts.
      - name: unused_position
        description: The column's place in `unused_text`, from 1. 0 if it is used.

  - name: stg_cumulative_impact__results
    description: The results input, typed and under our names. One row per input row; nothing is dropped.
    columns:
      - name: row_key
        description: "{{ doc('cumulative_impact__row_key') }}"
      - name: source_row
        description: "{{ doc('cumulative_impact__source_row') }}"
      - name: experiment_id
        description: "{{ doc('cumulative_impact__experiment_id') }}"
      - name: variant
        description: "{{ doc('cumulative_impact__variant') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: segment
        description: "{{ doc('cumulative_impact__segment') }}"
      - name: group_1
        description: "{{ doc('cumulative_impact__group_1') }}"
      - name: change_id
        description: "{{ doc('cumulative_impact__change_id') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: ship_date
        description: "{{ doc('cumulative_impact__ship_date') }}"
      - name: rolled_back_date
        description: The day on which the change was removed, as given.
      - name: updated_at
        description: "{{ doc('cumulative_impact__updated_at') }}"
      - name: shipped
        description: "{{ doc('cumulative_impact__shipped') }}"
      - name: is_control
        description: "{{ doc('cumulative_impact__is_control') }}"
      - name: is_target
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: higher_is_better
        description: Whether a higher value is better, if stated.
      - name: lift
        description: The lift as given, as a fraction if relative.
      - name: lift_has_percent_sign
        description: True if the lift was text that ended in %.
      - name: standard_error
        description: The lift's standard error, if given.
      - name: z_score
        description: The lift over its standard error, if given.
      - name: ci_lower
        description: The lower confidence bound, if given.
      - name: ci_upper
        description: The upper confidence bound, if given.
      - name: has_no_lower_bound
        description: True if the interval is open below.
      - name: has_no_upper_bound
        description: True if the interval is open above.
      - name: margin_of_error
        description: Half the width of the interval, if given.
      - name: p_value
        description: The two-sided p-value, if given.
      - name: confidence_level
        description: The level of the confidence bounds.
      - name: control_n
        description: Units in the control arm.
      - name: control_mean
        description: The control arm's mean per unit.
      - name: control_variance
        description: The control arm's variance per unit.
      - name: control_conversions
        description: Conversions in the control arm.
      - name: variant_n
        description: Units in the variant arm.
      - name: variant_mean
        description: The variant arm's mean per unit.
      - name: variant_variance
        description: The variant arm's variance per unit.
      - name: variant_conversions
        description: Conversions in the variant arm.
      - name: coverage
        description: The share of users exposed, as given.
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: diagnostic_status
        description: The row's diagnostic status, as given.
      - name: category
        description: "{{ doc('cumulative_impact__category') }}"
      - name: experiment_name
        description: "{{ doc('cumulative_impact__experiment_name') }}"
      - name: experiment_url
        description: "{{ doc('cumulative_impact__experiment_url') }}"
      - name: unused_text
        description: The start of each unused text column, joined by a separator.
      - name: unreadable_column
        description: "{{ doc('cumulative_impact__unreadable_column') }}"
      - name: unreadable_value
        description: "{{ doc('cumulative_impact__unreadable_value') }}"
      - name: unreadable_uncertainty_column
        description: The first column of uncertainty that could not be read.
      - name: unreadable_uncertainty_value
        description: Its text.
      - name: has_unreadable_decision
        description: "{{ doc('cumulative_impact__has_unreadable_decision') }}"
      - name: unreadable_coverage
        description: "{{ doc('cumulative_impact__unreadable_coverage') }}"
      - name: unreadable_updated_at
        description: "{{ doc('cumulative_impact__unreadable_updated_at') }}"
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
