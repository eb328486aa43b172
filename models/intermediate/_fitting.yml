version: 2

models:
  - name: int_cumulative_impact__fit_input
    description: 'What the Python model reads: the eligible members of cohorts that can be fitted.'
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: experiment_key
        description: "{{ doc('cumulative_impact__experiment_key') }}"
      - name: lift
        description: "{{ doc('cumulative_impact__lift') }}"
      - name: standard_error
        description: "{{ doc('cumulative_impact__standard_error') }}"
      - name: control_share
        description: "{{ doc('cumulative_impact__control_share') }}"
      - name: planned_mde
        description: "{{ doc('cumulative_impact__planned_mde') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: shipped
        description: True if this variant was released.
      - name: declined
        description: True if it was decided not to release this variant.
      - name: is_relative
        description: "{{ doc('cumulative_impact__is_relative') }}"
      - name: compare_models
        description: True if every model is fitted, for the method comparison.

  - name: int_cumulative_impact__cohort_fits
    description: One row per cohort, with its fitted distribution and the fit that its results take in
      the roll-up.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: experiments_run
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: shipped_in_input
        description: "{{ doc('cumulative_impact__shipped_in_input') }}"
      - name: shipped_in_local
        description: "{{ doc('cumulative_impact__shipped_in_local') }}"
      - name: shipped_in_global
        description: "{{ doc('cumulative_impact__shipped_in_global') }}"
      - name: results_excluded
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: cohort_id
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: pooled_key
        description: "{{ doc('cumulative_impact__pooled_key') }}"
      - name: rollup_key
        description: "{{ doc('cumulative_impact__rollup_key') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: higher_is_better
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: time_frame_start
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: grouped_by
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        description: "{{ doc('cumulative_impact__group_name') }}"
      - name: input_status
        description: "{{ doc('cumulative_impact__input_status') }}"
      - name: model
        description: "{{ doc('cumulative_impact__model') }}"
      - name: effect_mean
        description: "{{ doc('cumulative_impact__effect_mean') }}"
      - name: effect_mean_se
        description: "{{ doc('cumulative_impact__effect_mean_se') }}"
      - name: effect_sd
        description: "{{ doc('cumulative_impact__effect_sd') }}"
      - name: effect_p05
        description: "{{ doc('cumulative_impact__effect_p05') }}"
      - name: effect_p25
        description: "{{ doc('cumulative_impact__effect_p25') }}"
      - name: effect_p50
        description: "{{ doc('cumulative_impact__effect_p50') }}"
      - name: effect_p75
        description: "{{ doc('cumulative_impact__effect_p75') }}"
      - name: effect_p95
        description: "{{ doc('cumulative_impact__effect_p95') }}"
      - name: share_improving
        description: "{{ doc('cumulative_impact__share_improving') }}"
      - name: typical_error
        description: "{{ doc('cumulative_impact__typical_error') }}"
      - name: probability_normal
        description: "{{ doc('cumulative_impact__probability_normal') }}"
      - name: precision_link_z
        description: "{{ doc('cumulative_impact__precision_link_z') }}"
      - name: status
        description: "{{ doc('cumulative_impact__status') }}"
      - name: rollup_source_key
        description: The cohort whose fit corrects these results in the roll-up.

  - name: int_cumulative_impact__corrections
    description: Each result's correction in each fitted cohort.
    columns:
      - name: cohort_key
        description: "{{ doc('cumulative_impact__cohort_key') }}"
      - name: result_key
        description: "{{ doc('cumulative_impact__result_key') }}"
      - name: corrected_lift
        description: "{{ doc('cumulative_impact__corrected_lift') }}"
      - name: weight
        description: "{{ doc('cumulative_impact__weight') }}"
      - name: corrected_lower
        description: "{{ doc('cumulative_impact__corrected_lower') }}"
      - name: corrected_upper
        description: "{{ doc('cumulative_impact__corrected_upper') }}"
      - name: probability_of_improvement
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
      - name: posterior_centre
        description: "{{ doc('cumulative_impact__posterior_centre') }}"
      - name: own_variance
        description: "{{ doc('cumulative_impact__own_variance') }}"
      - name: third_moment
        description: "{{ doc('cumulative_impact__third_moment') }}"
      - name: loading_1
        description: "{{ doc('cumulative_impact__loading_1') }}"
      - name: loading_2
        description: "{{ doc('cumulative_impact__loading_2') }}"
      - name: auto_lift
        description: "{{ doc('cumulative_impact__auto_lift') }}"
      - name: normal_lift
        description: "{{ doc('cumulative_impact__normal_lift') }}"
      - name: adaptive_lift
        description: "{{ doc('cumulative_impact__adaptive_lift') }}"
      - name: moments_lift
        description: "{{ doc('cumulative_impact__moments_lift') }}"
      - name: moments_zero_lift
        description: "{{ doc('cumulative_impact__moments_zero_lift') }}"
      - name: james_stein_lift
        description: "{{ doc('cumulative_impact__james_stein_lift') }}"
      - name: raw_rank
        description: "{{ doc('cumulative_impact__raw_rank') }}"
      - name: corrected_rank
        description: "{{ doc('cumulative_impact__corrected_rank') }}"
