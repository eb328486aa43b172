{# What a column of each kind accepts. #}
{% macro accepted_values(kind) %}
    {% set values = {
        'lift': 'a finite number, such as 0.042 or 4.2%',
        'number': 'a finite number, such as 0.042',
        'count': 'a number, such as 1200',
        'date': 'a date, such as 2026-12-31',
        'timestamp': 'a time, such as 2026-12-31 09:00:00 +01:00',
        'flag': 'yes, no or a blank',
        'lift_type': 'relative or absolute',
    }.get(kind, 'text') %}
    {{ return('Give ' ~ values ~ ('.' if is_command() else ', or cast the column in your staging model.')) }}
{% endmacro %}


{# For each reason that a row is bad: the column at fault, if it is always the same, and the mend. #}
{% macro row_mends() %}
    {{ return({
        'missing_experiment_id': ['experiment_id', 'Give every row an experiment id.'],
        'missing_metric': ['metric', 'Give every row a metric.'],
        'missing_end_date': ['end_date', 'Give the day on which the experiment ended, such as 2026-12-31.'],
        'missing_lift': ['lift', 'Give a lift, or both arms in full. If this arm is the control, name it control.'],
        'impossible_relative_lift': ['lift', 'Give a relative lift above -100%, with a % sign if it is a percentage, '
            ~ 'or mark its lift_type as absolute.'],
        'control_mean_not_positive': ['control_mean', 'Give a control mean above 0, or mark the lift_type as absolute.'],
        'lift_disagrees_with_arms': ['lift', 'Give the standard error of this lift, or leave the lift for the arms to give.'],
        'no_usable_standard_error': [none, 'Give a standard error or a margin above 0, a z-score other than 0, '
            ~ 'bounds that hold the lift, a p-value between 0 and 1, or both arms in full.'],
        'conflicting_copies': [none, 'Keep one row for each experiment, variant and metric. If the others are slices, '
            ~ 'map their column to segment and include an overall row; if they are older, date them in updated_at.'],
        'mirrored_pair': ['variant', 'Keep only each variant against the control, and drop the reverse.'],
        'several_variants_shipped': ['shipped', 'Mark as shipped only the variant that is live.'],
        'rolled_back_before_end': ['rolled_back_date', 'Give a day on or after the ship date, which is by default the end date, or a blank.'],
        'missing_coverage': ['coverage', 'Give the share of users that the change reaches, such as 0.4 or 40%.'],
        'invalid_coverage': ['coverage', 'Give a share from 0 to 1, such as 0.4 or 40%.'],
    }) }}
{% endmacro %}
