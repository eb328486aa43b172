// Whether to believe the total, and what it means for the next tests.

function healthChecks(total, part, shared) {
  const advice = new Map(
    shared("advice")
      .all()
      .map((row) => [row.check_name, row.advice]),
  );
  const order = Object.keys(CHECKS);
  return part("health")
    .of(total)
    .sort((a, b) => order.indexOf(a.check_name) - order.indexOf(b.check_name))
    .map((check) => ({
      ...check,
      title:
        CHECKS[check.check_name]?.[Number(check.is_flagged)] ?? capital(spaced(check.check_name)),
      advice: check.is_flagged && advice.get(check.check_name),
    }));
}

function showHealth({ total, checks }) {
  const item = (check) =>
    el(
      "li",
      el("span", check.title, el("small", check.advice)),
      check.is_flagged ? badge("! Warning", "warn") : badge("✓ Passed", "good"),
    );
  fill(
    "health",
    total.status === "ok" &&
      checks.length > 0 && [
        note("Checks for the usual ways in which a total misleads."),
        el("ul.checks", checks.map(item)),
      ],
  );
}

const holdoutProblem = (holdout) =>
  present([reasonWords(holdout.status), holdout.detail]).join(": ");

function showHoldouts({ metric, part, rangeName }) {
  const holdouts = part("holdouts").all();
  if (holdouts.length === 0) return fill("holdouts");
  const { lift, range } = metric.format;

  function line(label, value, lower, upper, naive) {
    return {
      label,
      figure: lift(value),
      value,
      lower,
      upper,
      naive,
      tip: { [rangeName]: range(lower, upper) },
    };
  }

  function comparison(holdout) {
    const uncounted = holdout.shipped_not_counted;
    return [
      intervalChart([
        line(
          "Measured by the holdout",
          holdout.measured_impact,
          holdout.measured_lower,
          holdout.measured_upper,
        ),
        line(
          "Predicted, corrected",
          holdout.predicted_impact,
          holdout.predicted_lower,
          holdout.predicted_upper,
        ),
        {
          label: "Predicted at face value",
          figure: lift(holdout.naive_impact),
          naive: holdout.naive_impact,
        },
      ]),
      uncounted > 0 &&
        note(
          `The prediction lacks ${plural(uncounted, "shipped change")} that could not be counted.`,
        ),
    ];
  }

  function agreement({ status, is_consistent }) {
    if (status !== "ok" || is_consistent == null)
      return badge(status === "ok" ? "No range to judge by" : "Not compared");
    return is_consistent ? badge("✓ Agrees", "good") : badge("✕ Disagrees", "bad");
  }

  const heading = (holdout) => [
    holdout.holdout_id ?? "No id",
    el("small", `${day(holdout.start_date)} to ${day(holdout.end_date)}`),
  ];
  const [latest, earlier] = [holdouts.slice(0, 2), holdouts.slice(2)];
  const columns = [
    { title: "Earlier holdouts", cell: heading },
    {
      title: "Verdict",
      cell: (row) => [agreement(row), row.status !== "ok" && el("small", holdoutProblem(row))],
    },
    numberColumn("Measured", "measured_impact", lift),
    numberColumn("Predicted", "predicted_impact", lift),
  ];
  fill(
    "holdouts",
    note(
      "A holdout keeps some users from every change, and so measures the impact on all users directly.",
    ),
    latest.map((holdout) =>
      el(
        "div.holdout",
        el("div.heading", el("h3", heading(holdout)), agreement(holdout)),
        holdout.status === "ok" ? comparison(holdout) : note(holdoutProblem(holdout)),
      ),
    ),
    earlier.length > 0 && table(earlier, columns),
  );
}

function showPlanning({ total, metric, fit, rangeName }) {
  if (!fit || total.status !== "ok") return fill("planning");
  const { lift, size, range } = metric.format;
  const times = (value) => `${amount(value, 2)}×`;
  const tile = (title, value, write, meaning) =>
    value != null && el("div", el("dt", title), el("dd", el("b", write(value)), meaning));
  const tiles = present([
    tile("Win rate", fit.observed_win_rate, share, [
      "of experiments had a significant winner.",
      fit.expected_win_rate != null &&
        ` A typical two-arm test's chance is ${share(fit.expected_win_rate)}.`,
    ]),
    tile(
      "Real power",
      fit.real_power,
      chance,
      "of real improvements are detected by a typical test.",
    ),
    tile(
      "A typical winner truly gives",
      fit.winner_true_lift,
      lift,
      `although it shows ${lift(fit.winner_measured_lift)}.`,
    ),
    tile(
      "Winners that do harm",
      fit.wrong_sign_rate,
      chance,
      "of winners truly move the metric the wrong way.",
    ),
    tile(
      "Effects as large as planned",
      fit.share_reaching_mde,
      chance,
      `reach the planned ${size(fit.median_planned_mde)}.`,
    ),
    tile("Effect worth testing for", fit.effect_worth_powering, size, [
      "is the median real improvement.",
      fit.sample_multiple != null &&
        ` Finding it reliably takes ${times(fit.sample_multiple)} today's sample.`,
    ]),
    tile(
      "Worth shipping beyond",
      fit.ship_threshold,
      lift,
      "A typical test that measures better than this is expected to help.",
    ),
    tile(
      "Ten more tests",
      fit.gain_from_ten_more,
      lift,
      "is their expected total on tested users, if the winners ship.",
    ),
    tile(
      "Gain left unshipped",
      fit.gain_left_unshipped,
      lift,
      "from rejected changes that probably helped.",
    ),
    tile(
      "Harm avoided",
      fit.loss_avoided,
      lift,
      "is what the harmful rejected changes would have done.",
    ),
    tile(
      `Average effect, against ${frameName(fit.previous_time_frame ?? "")}`,
      fit.mean_change,
      lift,
      fit.mean_change_lower != null &&
        `${rangeName}: ${range(fit.mean_change_lower, fit.mean_change_upper)}.`,
    ),
  ]);
  fill(
    "planning",
    tiles.length > 0 && [
      note(
        `What these experiments imply for the next ones${total.is_rollup ? ", with all groups pooled" : ""}.`,
      ),
      el("dl.tiles", tiles),
    ],
  );
}
