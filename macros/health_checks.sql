{# Each check's figure, when it is flagged (null where it does not apply), and what to do. #}
{% macro health_checks() %}
    {{ return([
        {
            'name': 'winners_only',
            'value': 'winner_share',
            'is_flagged': 'case when winner_share is not null then winner_share >= 0.9 and arms_per_experiment < 10 end',
            'advice': 'Nearly every experiment here won or shipped, and the correction cannot work on winners alone: '
                ~ 'load the flat and losing results too.',
        },
        {
            'name': 'holdouts_disagree',
            'input': 'holdouts',
            'value': 'confirmed_share',
            'is_flagged': 'holdouts_contradict',
            'is_inconclusive': 'holdouts_are_vague',
            'advice': 'Holdouts of this metric contradict its corrected total. Effects may fade, coverage may be wrong, '
                ~ 'or launches may be missing: see holdout_reconciliation, and quote the holdout-adjusted total.',
        },
        {
            'name': 'small_cohort',
            'value': 'experiments_fitted',
            'is_flagged': 'experiments_fitted < 30',
            'advice': 'With under 30 experiments the spread of effects is unsteady: '
                ~ 'quote the interval, and load any older results that you have.',
        },
        {
            'name': 'one_result_dominates',
            'value': 'largest_share',
            'is_flagged': 'case when largest_share is not null then largest_share > 0.5 and largest_stands_out end',
            'advice': 'Most of this total comes from one result that is far larger than the rest: '
                ~ 'check that experiment, or run it again, before you quote the total.',
        },
        {
            'name': 'mixed_spreads',
            'value': 'spread_ratio',
            'is_flagged': 'spreads_differ',
            'advice': 'This fit pools groups whose effects differ clearly in size: '
                ~ 'quote the roll-up by group, over a time frame long enough for each group to have its own fit.',
        },
        {
            'name': 'heavy_tails',
            'value': 'null' if has_one_ledger() else 'kurtosis',
            'is_flagged': 'cast(null as boolean)' if has_one_ledger() else 'kurtosis > 3 + 3 * kurtosis_error',
            'advice': 'Some results are more extreme than this model allows, so it may leave winners overstated: '
                ~ 'check those results, and compare `auto` in method_comparison.',
        },
    ]) }}
{% endmacro %}
