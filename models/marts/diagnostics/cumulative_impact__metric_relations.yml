version: 2

models:
  - name: cumulative_impact__metric_relations
    description: How each metric moves with the one that decided its experiments. One row per metric, deciding
      metric and `is_target`. Empty unless the model is `auto`.
    data_tests:
      - unique_grain:
          name: cumulative_impact__metric_relations_unique_grain
          arguments:
            columns: [metric, lift_type, is_target, deciding_metric, deciding_lift_type]
    columns:
      - name: relation_id
        data_type: string
        description: The key of the row.
      - name: metric
        data_type: string
        description: "{{ doc('cumulative_impact__metric') }}"
      - name: lift_type
        data_type: string
        description: "{{ doc('cumulative_impact__lift_type') }}"
      - name: is_target
        data_type: boolean
        description: "{{ doc('cumulative_impact__is_target') }}"
      - name: deciding_metric
        data_type: string
        description: "{{ doc('cumulative_impact__deciding_metric') }}"
      - name: deciding_lift_type
        data_type: string
        description: The lift type of the deciding metric.
      - name: results
        data_type: bigint
        description: The results from which this was learnt.
      - name: effect_slope
        data_type: double
        description: How far this metric's true effect moves with each unit of the deciding one's, among
          ordinary results.
      - name: effect_slope_lower
        data_type: double
        description: Its lower bound.
      - name: effect_slope_upper
        data_type: double
        description: Its upper bound.
      - name: noise_correlation
        data_type: double
        description: How far luck on the deciding metric is luck on this one, from -1 to 1.
      - name: noise_correlation_lower
        data_type: double
        description: Its lower bound.
      - name: noise_correlation_upper
        data_type: double
        description: Its upper bound.
      - name: build_id
        data_type: string
        description: "{{ doc('cumulative_impact__build_id') }}"
