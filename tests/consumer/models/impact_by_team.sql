select
    team,
    exp(sum(local_contribution)) - 1 as impact
from {{ ref('cumulative_impact', 'cumulative_impact__contributions') }}
group by team
