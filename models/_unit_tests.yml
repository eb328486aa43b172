version: 2

anchors:
  - &not_in_users_builds
    enabled: "{{ project_name == 'cumulative_impact' }}"

unit_tests:
  - name: cumulative_impact__the_first_usable_uncertainty_wins
    model: int_cumulative_impact__measurements
    config: *not_in_users_builds
    given:
      - input: ref('stg_cumulative_impact__results')
        format: csv
        rows: |
          row_key,lift_type,lift,standard_error,z_score,control_n,control_mean,control_variance,variant_n,variant_mean,variant_variance
          1,absolute,2,0.5,1,,,,,,
          2,absolute,2,0,-4,,,,,,
          3,absolute,,,,1,10,9,1,12,16
          4,absolute,7,,,1,10,9,1,12,16
          5,relative,,,,1,-10,9,1,-8,16
          6,relative,-1,0.5,,,,,,,
    expect:
      format: csv
      rows: |
        row_key,lift,standard_error,value_problem
        1,2,0.5,
        2,2,0.5,
        3,2,5,
        4,7,,lift_disagrees_with_arms
        5,,,control_mean_not_positive
        6,-1,0.5,impossible_relative_lift

  - name: cumulative_impact__one_copy_of_a_result_counts_or_none
    model: int_cumulative_impact__extra_copies
    config: *not_in_users_builds
    given:
      - input: ref('stg_cumulative_impact__results')
        format: csv
        rows: |
          experiment_id
          a
      - input: ref('int_cumulative_impact__copies')
        format: csv
        rows: |
          row_key,standing
          1,current
          2,current
          3,superseded
          4,current
          5,current
          6,current
      - input: ref('int_cumulative_impact__measurements')
        format: csv
        rows: |
          row_key,result_key,lift,experiment_name
          1,1,0.1,named
          2,1,0.1,
          3,2,0.1,
          4,2,0.2,
          5,3,0.1,
          6,3,0.2,
          7,4,0.1,
    expect:
      format: csv
      rows: |
        row_key,copy_reason
        2,duplicate
        3,superseded
        5,conflicting_copies
        6,conflicting_copies

  - name: cumulative_impact__the_worst_current_diagnostic_wins
    model: int_cumulative_impact__diagnostics
    config: *not_in_users_builds
    given:
      - input: ref('int_cumulative_impact__copies')
        rows: [{row_key: 3, standing: superseded}]
      - input: ref('stg_cumulative_impact__results')
        format: csv
        rows: |
          row_key,experiment_id,metric,diagnostic_status
          1,a,M,ok
          2,b,M,Passed
          3,b,M,fail
      - input: ref('stg_cumulative_impact__diagnostics')
        format: csv
        rows: |
          experiment_id,metric,status
          a,m,warning
          a,m,FAILED
          c,,amber
    expect:
      format: csv
      rows: |
        experiment_id,metric_name,worst_status,unknown_status
        a,m,fail,
        b,m,pass,
        c,,warn,amber

  - name: cumulative_impact__each_row_gets_its_reason
    model: int_cumulative_impact__screened
    config: *not_in_users_builds
    given:
      - input: ref('int_cumulative_impact__settings')
        rows: [{as_of_date: 2026-06-30}]
      - input: ref('int_cumulative_impact__extra_copies')
        rows: []
      - input: ref('int_cumulative_impact__false_arms')
        rows: []
      - input: ref('int_cumulative_impact__diagnostics')
        rows: [{experiment_id: failed, worst_status: fail, failure: fail}]
      - input: ref('int_cumulative_impact__measurements')
        format: csv
        rows: |
          row_key,experiment_id,metric,end_date,shipped,is_control,is_target
          1,fine,m,2026-06-30,true,false,true
          2,fine,m,2026-06-30,true,true,true
          3,later,m,2026-07-01,true,false,true
          4,failed,m,2026-06-30,true,false,true
          5,undated,m,,true,false,true
    expect:
      format: csv
      rows: |
        row_key,screen_reason
        1,
        2,control
        3,unfinished
        4,failed_diagnostic
        5,missing_end_date

  - name: cumulative_impact__arms_do_not_count_toward_the_minimum
    model: int_cumulative_impact__cohorts
    config: *not_in_users_builds
    given:
      - input: ref('int_cumulative_impact__settings')
        rows: [{min_experiments: 5}]
      - input: ref('int_cumulative_impact__metrics')
        rows: [{metric_key: 1, metric: arms}, {metric_key: 2, metric: tests}]
      - input: ref('int_cumulative_impact__metric_faults')
        rows: []
      - input: ref('int_cumulative_impact__time_frames')
        rows: [{frame_key: 10, time_frame_type: all_time}]
      - input: ref('int_cumulative_impact__groups')
        rows: [{group_key: 0}]
      - input: ref('int_cumulative_impact__results')
        rows: [{metric_key: 1, experiment_key: 1, is_attempt: true}, {metric_key: 1, experiment_key: 1, is_attempt: true}]
      - input: ref('int_cumulative_impact__members')
        format: sql
        rows: |
          select
              metric_key, 10 as frame_key, 0 as group_key,
              case when metric_key = 1 then 1 else arm end as experiment_key,
              true as is_eligible, false as shipped, 1.0 as coverage, 0.0 as lift, 1.0 as standard_error,
              true as is_target, false as is_only_watched, false as is_lost, null as lost_launch_key, false as has_invalid_coverage
          from (values (1), (2)) as metrics (metric_key)
          cross join (values (1), (2), (3), (4), (5)) as arms (arm)
    expect:
      rows:
        - {metric: arms, experiments_eligible: 1, input_status: too_few_experiments}
        - {metric: tests, experiments_eligible: 5, input_status: ok}

  - name: cumulative_impact__totals_run_by_date_and_step_back_on_a_rollback
    model: int_cumulative_impact__steps
    config: *not_in_users_builds
    given:
      - input: ref('int_cumulative_impact__settings')
        rows: [{credible_z: 2}]
      - input: ref('int_cumulative_impact__launches')
        rows:
          - {total_key: 1, is_rollup: false, fit_key: 1, row_key: 1}
          - {total_key: 1, is_rollup: false, fit_key: 1, row_key: 2}
      - input: ref('int_cumulative_impact__metrics')
        rows: [{metric_key: 1, lift_type: absolute}]
      - input: ref('int_cumulative_impact__results')
        format: csv
        rows: |
          metric_key,row_key,result_key,is_eligible,is_launch,experiment_id,end_date,rolled_back_date,coverage,lift
          1,1,1,true,true,b,2026-01-01,2026-03-01,0.5,4
          1,2,2,true,true,a,2026-02-01,,,8
      - input: ref('int_cumulative_impact__result_fits')
        rows: [{fit_key: 1, result_key: 1, corrected_lift: 2}, {fit_key: 1, result_key: 2, corrected_lift: 3}]
    expect:
      format: csv
      rows: |
        scope,step,experiment_id,naive_impact,cumulative_impact
        local,1,b,4,2
        local,2,a,12,5
        local,3,b,8,3
        global,1,b,2,1
        global,2,b,0,0
