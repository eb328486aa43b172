{# Why a total is withheld, and the sentence that says so. #}

{# SQL for a text in which each `<name>` stands for that column's value. #}
{% macro sentence(text) %}
    {% set pieces = [] %}
    {% for piece in modules.re.split('<([a-z_.]+)>', text) %}
        {% do pieces.append(text_literal(piece) if loop.index is odd else as_text(piece)) %}
    {% endfor %}
    {{ return(pieces | join(' || ')) }}
{% endmacro %}


{# Whether bad rows took too much of what would have been enough for a total. It reads `settings`. #}
{% macro is_incomplete(counts) %}
    {{ counts }}.results_lost > 1
    and {{ counts }}.experiments_eligible + {{ counts }}.results_lost >= settings.min_experiments
    and (
        4 * {{ counts }}.results_lost > {{ counts }}.results
        or 5 * {{ counts }}.launches_lost
        > greatest({{ counts }}.shipped_in_input, {{ counts }}.shipped_in_local + {{ counts }}.launches_lost)
    )
{% endmacro %}


{% macro losses(whose, prefix='') %}
    {{ return(sentence('Bad rows took away <' ~ prefix ~ 'results_lost> of ' ~ whose ~ ' results, and up to <'
        ~ prefix ~ 'launches_lost> of its launches, which is too much to leave out. ')) }}
{% endmacro %}


{% macro commonest_fault() %}
    {{ return(sentence("The metric's commonest fault is <reason>")
        ~ ' || coalesce(' ~ sentence(', in `<column_name>`') ~ ", '') || " ~ sentence('. <mend>')) }}
{% endmacro %}


{# {fault: [status, sentence]}, for what is judged once per metric. #}
{% macro metric_faults() %}
    {% set units = 'If they are percentages, use ' ~ how_to_set('lift_unit', 'percent')
        ~ "; if they are in the metric's own units, give them the lift_type absolute; " %}
    {{ return({
        'huge_lifts': ['check_lift_unit', sentence(
            'These lifts are so large that they look like percentages (4.2) read as fractions (420%). '
            ~ units ~ 'if they are right, write them with a % sign, or give the arm statistics.'
        )],
        'large_lifts': ['check_lift_unit', sentence(
            'Read as fractions (0.2 for 20%), these lifts change the metric more than threefold, '
            ~ 'and their unit was not stated. ' ~ units ~ 'if they are right, use ' ~ how_to_set('lift_unit', 'fraction') ~ '.'
        )],
        'bad_rows': ['incomplete_input', losses("this metric's") ~ ' || ' ~ commonest_fault()],
        'errors_disagree': ['check_uncertainty', sentence(
            'On <disagreements> of <results> results, the error that comes from the <disagreeing_source> is not the one '
            ~ 'given another way. Sequential bounds, another confidence_level or a one-sided test can cause that. '
            ~ 'Keep only the fixed-horizon one, and ignore the other columns with `' ~ setting_name('columns') ~ '`.'
        )],
        'errors_too_large': ['check_uncertainty', sentence(
            'The lifts vary far less than their errors say that noise alone would make them. Give standard errors, '
            ~ 'not standard deviations, in the same unit as the lifts, and lifts that have not been shrunk already.'
        )],
        'errors_too_small': ['check_uncertainty', sentence(
            'The typical lift is over 20 times its error. Give standard errors, not variances, in the same unit as '
            ~ 'the lifts. If the tests really are that precise, add their z_score.'
        )],
        'losers_missing': ['winners_only', sentence(
            '<wins> of <targets> results are significant, most of them barely, so the flat and losing ones seem to be '
            ~ 'missing. The correction learns from those: load every finished experiment.'
        )],
    }) }}
{% endmacro %}
