version: 2

models:
  - name: cumulative_impact__summary
    description: What shipped experiments added up to. One row per cohort or roll-up, and scope. Rows
      overlap, so pick one and never add them up.
    data_tests:
      - unique_grain:
          name: cumulative_impact__summary_unique_grain
          arguments:
            columns: [metric, lift_type, time_frame, grouped_by, group_name, scope]
      - no_value_under_minimum:
          name: cumulative_impact__summary_no_value_under_minimum
          arguments:
            values: [naive_impact, cumulative_impact, impact_lower, impact_upper]
            size: experiments_eligible
      - holds:
          name: cumulative_impact__summary_holds
          arguments:
            rules:
              - cumulative_impact between impact_lower and impact_upper
              - (status = 'ok') = (cumulative_impact is not null)
    columns:
      - name: summary_id
        data_type: string
        description: "{{ doc('cumulative_impact__summary_id') }}"
      - name: cohort_id
        data_type: string
        description: "{{ doc('cumulative_impact__cohort_id') }}"
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: time_frame
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        data_type: string
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: grouped_by
        data_type: string
        description: "{{ doc('cumulative_impact__grouped_by') }}"
      - name: group_name
        data_type: string
        description: "{{ doc('cumulative_impact__group_name') }}"
      - name: scope
        data_type: string
        description: "{{ doc('cumulative_impact__scope') }}"
      - name: status
        data_type: string
        description: "{{ doc('cumulative_impact__status') }}"
      - name: status_detail
        data_type: string
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: is_headline
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_headline') }}"
      - name: is_lead_scope
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_lead_scope') }}"
      - name: is_rollup
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_rollup') }}"
      - name: higher_is_better
        data_type: boolean
        description: "{{ doc('cumulative_impact__higher_is_better') }}"
      - name: time_frame_start
        data_type: date
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        data_type: date
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: as_of_date
        data_type: date
        description: "{{ doc('cumulative_impact__as_of_date') }}"
      - name: experiments_run
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_run') }}"
      - name: experiments_eligible
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_eligible') }}"
      - name: launches
        data_type: bigint
        description: "{{ doc('cumulative_impact__launches') }}"
      - name: experiments_shipped
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_shipped') }}"
      - name: experiments_rolled_back
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_rolled_back') }}"
      - name: shipped_not_counted
        data_type: bigint
        description: "{{ doc('cumulative_impact__shipped_not_counted') }}"
      - name: launches_not_measured
        data_type: bigint
        description: "{{ doc('cumulative_impact__launches_not_measured') }}"
      - name: experiments_excluded
        data_type: bigint
        description: "{{ doc('cumulative_impact__experiments_excluded') }}"
      - name: results_excluded
        data_type: bigint
        description: "{{ doc('cumulative_impact__results_excluded') }}"
      - name: naive_impact
        data_type: double
        description: "{{ doc('cumulative_impact__naive_impact') }}"
      - name: cumulative_impact
        data_type: double
        description: "{{ doc('cumulative_impact__cumulative_impact') }}"
      - name: impact_lower
        data_type: double
        description: "{{ doc('cumulative_impact__impact_lower') }}"
      - name: impact_upper
        data_type: double
        description: "{{ doc('cumulative_impact__impact_upper') }}"
      - name: probability_of_improvement
        data_type: double
        description: "{{ doc('cumulative_impact__probability_of_improvement') }}"
      - name: holdout_adjusted_impact
        data_type: double
        description: "{{ doc('cumulative_impact__holdout_adjusted_impact') }}"
      - name: holdout_adjusted_lower
        data_type: double
        description: "{{ doc('cumulative_impact__holdout_adjusted_lower') }}"
      - name: holdout_adjusted_upper
        data_type: double
        description: "{{ doc('cumulative_impact__holdout_adjusted_upper') }}"
      - name: credible_level
        data_type: double
        description: "{{ doc('cumulative_impact__credible_level') }}"
      - name: health_checks_flagged
        data_type: bigint
        description: How many of this cohort's or roll-up's health checks are flagged.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
