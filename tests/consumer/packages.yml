packages:
  - git: "{{ env_var('CUMULATIVE_IMPACT_URL') }}"
    revision: "{{ env_var('CUMULATIVE_IMPACT_REVISION') }}"
