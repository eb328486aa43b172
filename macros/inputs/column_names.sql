{#
    What people and platforms call our columns, likeliest first. Each word may be any of those
    between bars. The library reads this JSON too: see src/cumulative_impact/contract.py.
    `interval` is both bounds in one cell.
#}
{% macro column_names() %}
{% set json %}
{
    "experiment_id": [
        "experiment|exp|test|study id|key|code|number|no|ref", "tracking key", "experiment|exp|test|study",
        "ab|split test", "a b test", "id", "experiment|exp|test name|title", "name"
    ],
    "experiment_name": ["experiment|exp|test name|title", "name|title"],
    "experiment_url": ["experiment|test link", "url|link"],
    "variant": ["variant|variation|arm|treatment name", "variation|arm", "variant|variation|arm id|key", "test group name"],
    "metric": ["metric|kpi name", "kpi|oec", "primary|goal|success|target metric|kpi", "goal|measure", "metric id|key"],
    "end_date": [
        "end|ended|stop|stopped|finish|finished|completion|completed|concluded date|at|on|day|time",
        "experiment|test end", "experiment|test end date|ts", "end|ended|stopped|finished|completed|concluded",
        "decision date", "date"
    ],
    "shipped": [
        "is|was shipped|launched|released|implemented|deployed",
        "launched|released|implemented|deployed|adopted|ship|rollout", "rolled out",
        "ship|launch|final|rollout decision", "decision", "verdict|outcome|result|status"
    ],
    "lift": [
        "uplift|improvement|effect|change|impact", "observed|measured|estimated|mean|average lift|uplift|effect",
        "lift|effect estimate|size", "treatment effect", "point estimate", "estimate|ate",
        "relative|rel|absolute|abs|percent|percentage|pct delta|diff|difference"
    ],
    "standard_error": ["std|standard err|error", "se|stderr", "s e", "lift|uplift|effect se|stderr", "lift std|standard err|error"],
    "z_score": ["z|t stat|statistic|value", "z", "t score"],
    "p_value": ["p val", "p", "lift p value", "percent change p value"],
    "ci_lower": [
        "ci|interval|lift|confidence lower|low|lo|min", "lower bound|limit", "ci|confidence|lift lower bound|limit",
        "confidence interval lower|low", "lift ci lower|low", "percent change ci lower", "lower|lcl"
    ],
    "ci_upper": [
        "ci|interval|lift|confidence upper|high|hi|max", "upper bound|limit", "ci|confidence|lift upper bound|limit",
        "confidence interval upper|high", "lift ci upper|high", "percent change ci upper", "upper|ucl"
    ],
    "interval": ["confidence|conf|lift interval", "lift ci", "ci|interval"],
    "margin_of_error": ["error margin", "moe|plusminus", "plus minus", "half width", "ci half width"],
    "confidence_level": ["ci|conf|interval level", "confidence interval level", "alpha"],
    "control_n": ["control|ctrl|baseline|original|a n|visitors|users|units|sessions|visits|size|sample|participants", "control sample size"],
    "variant_n": ["variant|variation|treatment|test|b n|visitors|users|units|sessions|visits|size|sample|participants", "variant|treatment sample size"],
    "control_conversions": ["control|ctrl|baseline|original|a conversions|conv|converted|converters|successes"],
    "variant_conversions": ["variant|variation|treatment|test|b conversions|conv|converted|converters|successes"],
    "control_mean": ["control|ctrl|baseline mean|average"],
    "variant_mean": ["variant|variation|treatment|test mean|average"],
    "control_variance": ["control|ctrl|baseline variance|var"],
    "variant_variance": ["variant|variation|treatment|test variance|var"],
    "lift_type": ["effect|uplift|difference type"],
    "is_control": ["is baseline"],
    "is_target": ["is primary|goal", "is primary|target metric", "metric role", "primary|role"],
    "is_guardrail": ["guardrail", "guardrail flag|metric", "is guardrail|secondary metric", "is secondary"],
    "higher_is_better": ["higher better", "good|desired|goal direction"],
    "coverage": ["reach", "user|audience coverage|share|reach", "share of users"],
    "diagnostic_status": ["srm|health|quality|diagnostic check|status|result|test", "srm|diagnostics", "sample ratio check|mismatch"],
    "category": ["experiment|test category", "change type"],
    "segment": ["segment name", "user segment"],
    "updated_at": ["updated|modified|refreshed|computed|exported at|on|date", "last updated|modified", "updated"],
    "rolled_back_date": ["rollback|rolledback|revert|reverted date|at|on|day", "rolled back", "rollback|reverted"],
    "change_id": ["change key"],
    "ship_date": ["ship|shipped|launch|launched|release|released|rollout date|at|on", "go live date"],
    "planned_mde": ["mde", "minimum|min detectable effect"],
    "status": ["check status|result", "result|outcome"],
    "check_name": ["check"],
    "holdout_id": ["holdout", "holdout name", "id|name"],
    "start_date": ["start|started date|at|on", "start|started|from"],
    "total": ["amount|actual|actuals|value"],
    "unit": ["currency"]
}
{% endset %}
{{ return(fromjson(json)) }}
{% endmacro %}
