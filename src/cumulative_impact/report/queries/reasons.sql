select
    part,
    reason,
    excluded_from,
    bool_or(is_bad_row) as is_bad_row,
    min(mend) as mend,
    count(*) as row_count,
    count(*) filter (where shipped) as shipped_count
from placed_exclusions
group by part, reason, excluded_from
order by part, is_bad_row desc, row_count desc, reason
