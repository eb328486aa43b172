with results as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__results') }}
    where experiment_id is not null and metric is not null

),

unused_columns as (

    select * from {{ ref('cumulative_impact', 'stg_cumulative_impact__result_columns') }}
    where unused_position > 0

),

repeated as (

    select
        result_key,
        count(segment) < count(*) as has_overall_row,
        -- One update time that cannot be read leaves the order of all of a result's copies unknown.
        count(unreadable_updated_at) = 0 as has_order
    from results
    group by result_key
    having count(*) > 1

),

copies as (

    select
        results.*,
        repeated.has_order,
        repeated.has_overall_row and results.segment is not null as is_segment,
        cast(results.updated_at as date) <= settings.as_of_date as was_known
    from results
    inner join repeated on results.result_key = repeated.result_key
    cross join {{ ref('cumulative_impact', 'int_cumulative_impact__settings') }} as settings

),

-- The latest copy that was known on the as-of date comes first. A copy without a stamp is the oldest.
{% set precedence %}
    partition by result_key, lower(segment)
    order by
        case when was_known then 0 when updated_at is null then 1 else 2 end,
        case when was_known then updated_at end desc,
        updated_at,
        case when unreadable_column = 'end_date' then 0 else 1 end,
        end_date desc nulls last
{% endset %}

ranked as (

    select
        *,
        not has_order or rank() over ({{ precedence }}) = 1 as is_first,
        first_value(updated_at) over ({{ precedence }}) as first_stamp
    from copies

),

batches as (

    select
        *,
        is_first or coalesce(abs({{ dbt.datediff('updated_at', 'first_stamp', 'second') }}) <= 600, false)
            as is_in_batch
    from ranked

),

-- Numbers and dates differ between revisions too, so they tell nothing.
{% set label = part_of('batches.unused_text', 'unused_columns.unused_position') %}
{% set number_or_date = '^[-+$(]?[0-9][-+0-9.,e]*[.,][0-9e-]+[%)]?$|^[0-9]+%?$|^[0-9]+[-/.][0-9]+[-/.][0-9]' %}

labels as (

    select
        batches.row_key,
        batches.metric_key,
        batches.result_key,
        unused_columns.our_name,
        case
            when {{ matches(label, number_or_date) }} then ''
            else {{ label }}
        end as label
    from batches
    cross join unused_columns
    where batches.is_in_batch and not batches.is_segment

),

told_apart as (

    select
        metric_key,
        result_key,
        our_name,
        min(label) as first_label,
        min(label) <> max(label) as differs
    from labels
    group by metric_key, result_key, our_name

),

-- A column of slices repeats its few labels, where a column of row ids does not.
telling_columns as (

    select
        metric_key,
        our_name,
        {{ count_if('differs') }} >= 3 and 2 * {{ count_if('differs') }} > count(*) as holds_slices,
        row_number() over (
            partition by metric_key order by {{ count_if('differs') }} desc, count(distinct first_label), our_name
        ) as place
    from told_apart
    group by metric_key, our_name

),

slices as (

    select
        labels.row_key,
        labels.our_name,
        labels.label,
        telling_columns.holds_slices
    from labels
    inner join telling_columns
        on labels.metric_key = telling_columns.metric_key and labels.our_name = telling_columns.our_name
    inner join told_apart on labels.result_key = told_apart.result_key and labels.our_name = told_apart.our_name
    where telling_columns.place = 1 and told_apart.differs

)

select
    batches.row_key,
    case
        when batches.is_segment then 'segment'
        when batches.is_first or slices.holds_slices then 'current'
        else 'superseded'
    end as standing,
    slices.our_name as telling_column,
    slices.label as telling_value
from batches
left join slices on batches.row_key = slices.row_key
