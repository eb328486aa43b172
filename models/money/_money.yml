version: 2

models:
  - name: int_cumulative_impact__baselines
    description: The baselines, one row per period.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: metric
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: first_day
        description: The first day, counted from 1970.
      - name: last_day
        description: The last day, counted from 1970.
      - name: amount
        description: The period's `total` or `units`, if above 0.
      - name: unit
        description: "{{ doc('cumulative_impact__unit') }}"
      - name: problem
        description: '`invalid_baseline` or `overlapping_baselines`, if the row is either.'
      - name: problem_detail
        description: A sentence that names the row, and the mend.
      - name: spoiled_from
        description: The first day that the problem spoils. Null stands for all days.
      - name: spoiled_through
        description: The last day that it spoils.

  - name: int_cumulative_impact__earning_days
    description: One row per metric and day that matters, with sums over that day and all later ones.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: day
        description: The day, counted from 1970.
      - name: growth
        description: What fading has divided each term by on this day.
      - name: log_total
        description: The log of 1 plus the day's global total. 0 for an absolute metric.
      - name: gap_from
        description: The first day from here on that has a live change and may lack a baseline.
      - name: gap_through
        description: The day before the next row's.
      - name: later_rate
        description: What a unit of a live term earns, summed from this day on.
      - name: later_naive_rate
        description: The same, by the raw lifts.
      - name: later_slope
        description: How far the gain moves with a live term, summed from this day on.
      - name: later_base
        description: The base, summed from this day on.
      - name: later_days
        description: How many days from this one on have a baseline.

  - name: int_cumulative_impact__earning_frames
    description: One row per metric and time frame, with its days as numbers.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"
      - name: time_frame
        description: "{{ doc('cumulative_impact__time_frame') }}"
      - name: time_frame_type
        description: "{{ doc('cumulative_impact__time_frame_type') }}"
      - name: time_frame_start
        description: "{{ doc('cumulative_impact__time_frame_start') }}"
      - name: time_frame_end
        description: "{{ doc('cumulative_impact__time_frame_end') }}"
      - name: unit
        description: "{{ doc('cumulative_impact__unit') }}"
      - name: has_baselines
        description: True if the metric has any baseline.
      - name: through_day
        description: The metric's last day with a baseline, up to the as-of date.
      - name: first_day
        description: The first day, counted from 1970.
      - name: last_day
        description: The last day, counted from 1970.

  - name: int_cumulative_impact__earning_launches
    description: The launches of the all-time global headline, with their terms and their days as numbers.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: fit_key
        description: "{{ doc('cumulative_impact__fit_key') }}"
      - name: quarter
        description: "{{ doc('cumulative_impact__quarter') }}"
      - name: deciding_metric
        description: The key of the metric that decided the result's experiment, or 0.
      - name: group_1_key
        description: "{{ doc('cumulative_impact__group_1_key') }}"
      - name: end_date
        description: "{{ doc('cumulative_impact__end_date') }}"
      - name: first_day
        description: The first day, counted from 1970.
      - name: stop_day
        description: The day of the rollback, or one far in the future.
      - name: growth
        description: What the launch's term is multiplied by, so that it is whole on its first day.
      - name: posterior_mean
        description: "{{ doc('cumulative_impact__posterior_mean') }}"
      - name: own_variance
        description: "{{ doc('cumulative_impact__own_variance') }}"
      - name: own_third_moment
        description: "{{ doc('cumulative_impact__own_third_moment') }}"
      - name: skew_loading
        description: "{{ doc('cumulative_impact__skew_loading') }}"
      - name: fit_loading
        description: "{{ doc('cumulative_impact__fit_loading') }}"
      - name: trend_loading
        description: "{{ doc('cumulative_impact__trend_loading') }}"
      - name: planned_mde_loading
        description: "{{ doc('cumulative_impact__planned_mde_loading') }}"
      - name: quarter_loading
        description: "{{ doc('cumulative_impact__quarter_loading') }}"
      - name: relation_loading
        description: What the effect shares with others that the same metric decided.
      - name: group_1_loading
        description: "{{ doc('cumulative_impact__group_1_loading') }}"
      - name: naive_term
        description: What this step adds to the naive total, as a log if relative.
      - name: corrected_term
        description: What this step adds to the corrected total, as a log if relative.

  - name: int_cumulative_impact__earning_sums
    description: What each metric earned, and its run rate, by time frame and group.
    columns:
      - name: metric_key
        description: "{{ doc('cumulative_impact__metric_key') }}"
      - name: frame_key
        description: "{{ doc('cumulative_impact__frame_key') }}"
      - name: group_key
        description: "{{ doc('cumulative_impact__group_key') }}"
      - name: figure
        description: '`earned` or `run_rate`.'
      - name: corrected_total
        description: The figure.
      - name: own_total
        description: The part from the frame's own experiments.
      - name: naive_total
        description: What was earned by the raw lifts.
      - name: lower_total
        description: Its lower bound.
      - name: upper_total
        description: Its upper bound.
