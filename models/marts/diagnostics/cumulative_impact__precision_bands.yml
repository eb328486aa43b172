version: 2

models:
  - name: cumulative_impact__precision_bands
    description: How far winners overstate at each level of precision. One row per fitted all-time cohort
      and third of its standard errors.
    data_tests:
      - unique_grain:
          name: cumulative_impact__precision_bands_unique_grain
          arguments:
            columns: [cohort_id, band]
      - no_value_under_minimum:
          name: cumulative_impact__precision_bands_no_value_under_minimum
          arguments:
            values: [band]
    columns:
      - name: band_id
        data_type: string
        description: The key of the row.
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
      - name: band
        data_type: bigint
        description: 1 for the most precise third of results, 3 for the least. Equal errors share a band.
      - name: standard_error_min
        data_type: double
        description: The smallest standard error in the band.
      - name: standard_error_max
        data_type: double
        description: The largest standard error in the band.
      - name: results
        data_type: bigint
        description: Eligible results in the band.
      - name: winners
        data_type: bigint
        description: Those that are significant at 5%, two-sided, in the metric's good direction.
      - name: mean_raw_lift
        data_type: double
        description: The winners' mean measured lift.
      - name: mean_corrected_lift
        data_type: double
        description: The winners' mean corrected lift.
      - name: overstatement
        data_type: double
        description: The winners' mean raw lift less their mean corrected lift.
      - name: overstatement_ratio
        data_type: double
        description: The winners' mean raw lift over their mean corrected lift. Null if the signs differ.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
