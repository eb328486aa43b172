// What the experiments imply for the next ones.

function showPlanning({ total, metric, fit, rangeName, context }) {
  if (!fit || total.status !== "ok") return fill("planning");
  const shares = { isRelative: true, lift: chance, range: chanceRange };
  const { size } = metric.format;
  const forecast = (title, name, { lift, range }, meaning) =>
    fit[`${name}_lower`] != null &&
    tile(
      title,
      lift(fit[name]),
      meaning,
      `${rangeName}: ${range(fit[`${name}_lower`], fit[`${name}_upper`])}.`,
    );

  const samples = [
    ["Today's", ""],
    ["Twice", "_2x"],
    ["Four times", "_4x"],
  ].map(([name, suffix]) => ({
    name,
    power: fit[`real_power${suffix}`],
    power_lower: fit[`real_power${suffix}_lower`],
    power_upper: fit[`real_power${suffix}_upper`],
    gain: fit[`gain_from_ten_more${suffix}`],
    gain_lower: fit[`gain_from_ten_more${suffix}_lower`],
    gain_upper: fit[`gain_from_ten_more${suffix}_upper`],
  }));
  const columns = [
    textColumn("Sample in each test", (row) => row.name),
    liftColumn("Real improvements found", "power", () => shares),
    rangeColumn(`Found, ${rangeName}`, "power", () => shares),
    liftColumn("Gain from ten more tests", "gain", () => metric.format),
    rangeColumn(`Gain, ${rangeName}`, "gain", () => metric.format),
  ];
  const hasForecasts = samples.some((row) => row.gain != null);

  fill(
    "planning",
    hasForecasts
      ? [
          note(
            "The gain is on tested users, if the winners ship. A larger test takes longer, so weigh it against running more tests.",
          ),
          table("Planning", samples, columns, { context: { ...context, "Impact on": SCOPES.local } }),
        ]
      : el(
          "p",
          "These results cannot support a forecast. That takes 30 experiments, whose lifts clearly vary by more than their noise.",
        ),
    el(
      "dl.tiles",
      tile("Today's typical error", `±${size(fit.typical_error)}`, "is the median standard error."),
      fit.observed_win_rate != null &&
        tile("Win rate", share(fit.observed_win_rate), "of experiments had a significant winner."),
      forecast("Winners that do harm", "wrong_sign_rate", shares, "truly go the wrong way."),
      forecast(
        "Effects as large as planned",
        "share_reaching_mde",
        shares,
        `reach the planned ${size(fit.median_planned_mde)}.`,
      ),
      fit.previous_time_frame &&
        forecast(
          `Average effect, against ${frameName(fit.previous_time_frame)}`,
          "mean_change",
          metric.format,
        ),
    ),
  );
}

function showDistribution({ total, metric, part, fitted, fit, hasRoomForFits }) {
  if (total.status !== "ok" || (fitted && fitted.status === "fit_failed"))
    return fill("distribution");
  if (!fit)
    return fill(
      "distribution",
      !hasRoomForFits &&
        trimmed("this chart and the planning figures are left out", "effect_distributions"),
    );

  const { lift, size } = metric.format;
  const mde = fit.median_planned_mde;
  const marks = [
    {
      kind: "mean",
      effect: fit.effect_mean,
      lower: fit.effect_mean - fit.effect_sd,
      upper: fit.effect_mean + fit.effect_sd,
    },
    mde != null && { kind: "mde", effect: metric.higher_is_better ? mde : -mde },
  ];
  const rows = part("curves").of(fitted);
  fill(
    "distribution",
    note(`True effects, shipped or not${total.is_rollup ? ", with all groups pooled" : ""}.`),
    fit.effect_sd > 0 && rows.length > 0
      ? chart("distribution", "The distribution of true effects.", { rows, marks: present(marks) })
      : el(
          "p",
          "These results differ no more than noise alone would make them, so there is no curve to draw.",
        ),
    figures(
      [key("upright", "Average effect"), lift(fit.effect_mean)],
      [key("bar", "Spread (standard deviation)"), `±${size(fit.effect_sd)}`],
      mde != null && [key("dotted", "Planned to detect (MDE)"), lift(marks[1].effect)],
      ["Share that improve the metric", share(fit.share_improving)],
    ),
  );
}
