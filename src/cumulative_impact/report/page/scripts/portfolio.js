// Each portfolio's forecasts. No picker changes them.

function showPortfolios(shared) {
  const portfolios = Map.groupBy(shared("portfolio").all(), (row) => row.portfolio);
  if (portfolios.size === 0) return;
  const content = el("div.body");
  const select = Object.assign(el("select"), { ariaLabel: "Portfolio" });
  select.append(...[...portfolios.keys()].sort().map((name) => new Option(name, name)));
  select.onchange = () =>
    content.replaceChildren(...present(portfolioTable(portfolios.get(select.value))));
  select.onchange();
  fill("portfolio", portfolios.size > 1 && select, content);
}

/** Without experiments, the forecasts are the report. */
function leadWithPortfolios() {
  document.title = document.querySelector("h1").textContent = "Portfolio forecasts";
  document.getElementById("headline").replaceWith(document.getElementById("portfolio"));
  document.querySelector("footer dl").hidden = true;
}

function portfolioProblem({ status, detail }) {
  if (status === "ok") return null;
  if (status === "gap") return `${detail} is missing, so it is kept out of the average`;
  return present([reasonWords(status), status !== "ended" && detail]).join(": ");
}

function portfolioTable(rows) {
  const growth = liftFormat("relative");
  const value = (number) => amount(number, 4, { fewest: 1 });
  const pooled = rows.find((row) => row.status === "ok");
  const [{ portfolio, entity_count }] = rows;
  const periods = new Set(rows.filter((row) => row.growth != null).map((row) => row.latest_period));
  const name = (row) => row.entity ?? "No name";
  const columns = [
    textColumn("Name", name, {
      cell: (row) => [name(row), el("small", portfolioProblem(row))],
      exported: { Name: name, Remark: portfolioProblem },
    }),
    textColumn("Latest period", (row) => row.latest_period, { kind: "number" }),
    numberColumn("Latest value", "latest_value", value),
    liftColumn("Growth", "growth", () => growth),
    liftColumn("Corrected growth", "shrunk_growth", () => growth),
    numberColumn("Forecast", "shrunk_forecast", value, { kind: "number.key-figure" }),
  ];
  return [
    note(
      portfolio !== "(all)" && el("strong", `${portfolio}. `),
      `Each forecast is for the period after ${periods.size === 1 ? [...periods][0] : "the latest"}: `,
      "the latest value, grown at the corrected rate. ",
      pooled && [
        "The best and worst growth is partly luck, so that rate leans toward the average of ",
        `${growth.lift(pooled.portfolio_mean)}.`,
        pooled.noise_share != null &&
          ` Noise explains ${pooled.noise_share >= 1 ? "all" : share(pooled.noise_share)} of the differences.`,
      ],
    ),
    rows.length < entity_count &&
      trimmed(
        `this lists the largest ${count(rows.length)} of ${count(entity_count)}`,
        "portfolio_forecasts",
      ),
    table("Portfolio forecasts", rows, columns, {
      searchText: name,
      context: { Portfolio: portfolio },
    }),
  ];
}
