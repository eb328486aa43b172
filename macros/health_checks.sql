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
            'value': 'case when global_share > local_share then global_share else local_share end',
            'is_flagged': 'case when local_share > 0.5 and local_stands_out or global_share > 0.5 and global_stands_out '
                ~ 'then true when local_share <= 0.5 and coalesce(global_share, 0) <= 0.5 then false end',
            'advice': 'One launch is over half the size of this total, on tested users or on all users: '
                ~ 'check that experiment, or run it again, before you quote the total.',
        },
        {
            'name': 'mixed_spreads',
            'value': 'spread_ratio',
            'is_flagged': 'spreads_differ',
            'advice': 'This fit pools groups whose effects differ clearly in size: '
                ~ 'quote a roll-up in which each group has its own fit, or use the model `auto`.',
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
