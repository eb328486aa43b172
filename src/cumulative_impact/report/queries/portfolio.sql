select
    0 as part,
    portfolio,
    entity,
    status,
    detail,
    count(*) over (partition by portfolio) as entity_count,
    latest_period,
    latest_value,
    growth,
    portfolio_mean,
    noise_share,
    weight,
    shrunk_growth,
    shrunk_forecast
from portfolio_forecasts
order by row_number() over (partition by portfolio order by latest_value desc, entity), portfolio
limit getvariable('most_entities')
