// Whether to believe the total: the health checks, the other methods and the size of the corrections.

function healthChecks(total, part, shared) {
  const order = Object.keys(CHECKS);
  return part("health")
    .of(total)
    .sort((a, b) => order.indexOf(a.check_name) - order.indexOf(b.check_name))
    .map(({ check_name, status, value }) => {
      const isFlagged = status === "flagged";
      return {
        name: check_name,
        status,
        value,
        isFlagged,
        title: CHECKS[check_name]?.[Number(isFlagged)] ?? capital(spaced(check_name)),
        advice: isFlagged && shared("advice").where({ check_name })[0].advice,
      };
    });
}

function showHealth({ total, checks }) {
  const outcomes = {
    ok: ["✓ Passed", "good"],
    flagged: ["! Warning", "warn"],
    inconclusive: ["Cannot tell"],
  };
  const item = ({ title, advice, status }) =>
    el(
      "li",
      el("span", title, status === "inconclusive" && "?", el("small", advice)),
      badge(...outcomes[status]),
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

function showMethods({ total, metric, part, results }) {
  const { lift } = metric.format;
  const order = Object.keys(MODELS);
  const rows = part("methods")
    .of(total)
    .sort((a, b) => order.indexOf(a.model) - order.indexOf(b.model))
    .map((row) => {
      const value = total.scope === "local" ? row.cumulative_impact : row.global_impact;
      return {
        label: `${MODELS[row.model] ?? row.model}${row.is_selected ? " (used here)" : ""}`,
        figure: value == null && row.status !== "ok" ? reasonWords(row.status) : lift(value),
        value,
        chosen: row.is_selected,
        detail: `model: ${row.model}`,
      };
    });
  const values = rows.map((row) => row.value).filter((value) => value != null);
  if (total.status !== "ok" || total.experiments_shipped === 0 || values.length === 0)
    return fill("methods");
  const counted = results.filter((row) => row[`${total.scope}_contribution`] != null);
  const watched = counted.filter((row) => !row.is_target).length;
  const atLeast = counted.length < total.experiments_shipped ? "at least " : "";
  fill(
    "methods",
    note(
      "The ways of correcting put this total between ",
      el("strong#bracket", `${lift(Math.min(...values))} and ${lift(Math.max(...values))}`),
      `. The one used here has ${countedNote(total)}. `,
      watched > 0
        ? `The others leave out ${atLeast}${count(watched)} of those, which only watched this metric, so they are not like for like.`
        : "The closer they are, the less the choice matters.",
    ),
    intervalChart([
      ...rows,
      { label: "At face value", figure: lift(total.naive_impact), naive: total.naive_impact },
    ]),
  );
}

function showShrinkage({ total, metric, part, fitted, results }) {
  const { lift } = metric.format;
  const rows = results
    .filter((row) => row.corrected_lift != null)
    .map((row) => ({
      lift: row.lift,
      corrected_lift: row.corrected_lift,
      shipped: row.shipped,
      tip: {
        Experiment: resultName(row),
        Measured: lift(row.lift),
        Corrected: lift(row.corrected_lift),
        Weight: share(row.weight),
      },
    }))
    .sort((a, b) => a.lift - b.lift);
  if (total.status !== "ok" || rows.length === 0) return fill("shrinkage");

  const corrected = rows.map((row) => row.corrected_lift);
  const diagonal = [{ lift: Math.min(...corrected) }, { lift: Math.max(...corrected) }];
  const points = rows.map((row) => ({
    tip: row.tip,
    box: ({ x, y }) => [x(row.lift), y(row.corrected_lift), x(row.lift), y(row.corrected_lift)],
  }));
  const bands = part("bands")
    .of(fitted)
    .filter((band) => band.winners > 0);
  const bandName = (band) =>
    ["Most precise tests", "Middling tests", "Noisiest tests"][band.band - 1];
  fill(
    "shrinkage",
    note(
      "The further a result lies from the dashed line, the more of it was put down to luck.",
      results.length < total.result_count &&
        ` Only ${count(results.length)} of ${count(total.result_count)} are drawn, shipped ones first.`,
    ),
    legend(key("dot", "Shipped"), key("ring", "Not shipped"), key("dashed", "No correction")),
    chart(
      "shrinkage",
      "Each result's corrected lift against its measured lift.",
      { rows, diagonal },
      { points },
    ),
    bands.length > 0 &&
      el(
        "div",
        el(
          "small",
          `The average winner, measured → corrected${total.is_rollup ? ", with all groups pooled" : ""}`,
        ),
        figures(
          ...bands.map((band) => [
            `${bandName(band)} (${plural(band.winners, "winner")})`,
            `${lift(band.mean_raw_lift)} → ${lift(band.mean_corrected_lift)}`,
          ]),
        ),
      ),
  );
}
