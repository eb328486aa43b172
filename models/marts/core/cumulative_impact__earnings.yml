version: 2

models:
  - name: cumulative_impact__earnings
    description: What the live changes earned, in the baselines' unit. One row per metric, time frame and
      group or roll-up. Metrics overlap, so never add their earnings.
    data_tests:
      - unique_grain:
          name: cumulative_impact__earnings_unique_grain
          arguments:
            columns: [metric, lift_type, time_frame, grouped_by, group_name]
      - holds:
          name: cumulative_impact__earnings_holds
          arguments:
            rules:
              - earned between earned_lower and earned_upper
              - status = 'ok' or earned is null
    columns:
      - name: earnings_id
        data_type: string
        description: The key of the row, which is the `cohort_id` of the same slice in the summary.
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
      - name: status
        data_type: string
        description: '`ok`, or why there are no figures. docs/money.md lists the statuses.'
      - name: status_detail
        data_type: string
        description: "{{ doc('cumulative_impact__status_detail') }}"
      - name: is_headline
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_headline') }}"
      - name: is_rollup
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_rollup') }}"
      - name: time_frame_start
        data_type: date
        description: The first day of the time frame. Null for all time.
      - name: time_frame_end
        data_type: date
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: unit
        data_type: string
        description: "{{ doc('cumulative_impact__unit') }}"
      - name: launches
        data_type: bigint
        description: The group's launches, over all time.
      - name: experiments_shipped
        data_type: bigint
        description: How many of those the earnings rest on.
      - name: earned
        data_type: double
        description: The gain over the frame's days, from every change that was live on them.
      - name: earned_lower
        data_type: double
        description: Its lower bound.
      - name: earned_upper
        data_type: double
        description: Its upper bound.
      - name: naive_earned
        data_type: double
        description: The same, from the raw lifts.
      - name: earned_by_own_launches
        data_type: double
        description: The part that came from the frame's own experiments. Null if they are too few.
      - name: run_rate
        data_type: double
        description: The global total on the frame's last day with a baseline, times the base of the 365 days
          up to it.
      - name: run_rate_lower
        data_type: double
        description: Its lower bound.
      - name: run_rate_upper
        data_type: double
        description: Its upper bound.
      - name: baseline_through
        data_type: date
        description: The last day that has a baseline, up to the as-of date. Figures stop there.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
