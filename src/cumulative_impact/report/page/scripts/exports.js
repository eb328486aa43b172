// Copies or downloads rows, in a form that a spreadsheet reads as it was meant.

/** A number or a date: it sorts by its value, and is exported unquoted. */
class Figure {
  constructor(value, isPercent) {
    this.value = value;
    this.isPercent = isPercent;
  }

  toString() {
    return this.isPercent ? `${Number((100 * this.value).toPrecision(6))}%` : `${this.value}`;
  }
}

const figure = (value, isPercent) => (value == null ? null : new Figure(value, isPercent));

// A formula can start a cell, or follow what another locale takes for a separator.
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;
const LOOKS_NUMERIC = /^(?=[\s.$£€(]*\d[\d\s.,:/%)e+-]*$|(true|false)$)/i;

/** An apostrophe keeps a spreadsheet from running text, or from turning 007 into 7. */
function exportedCell(value) {
  if (value == null || value instanceof Figure) return `${value ?? ""}`;
  const text = value.replace(FORMULA, "$1'").replace(LOOKS_NUMERIC, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** `context` names the slice, and is repeated on each row so that it survives a paste. */
function delimited(rows, columns, context, separator) {
  const fields = [
    ...Object.entries(context).map(([title, text]) => [title, () => text]),
    ...columns.flatMap(({ title, value, exported }) =>
      Object.entries(exported ?? { [title]: value }),
    ),
  ];
  const lines = [
    fields.map(([title]) => title),
    ...rows.map((row) => fields.map(([, value]) => value(row))),
  ];
  return lines.map((cells) => `${cells.map(exportedCell).join(separator)}\r\n`).join("");
}

/** `rows()` gives all of them, not just the page on show. */
function exportButtons(name, rows, columns, context = {}) {
  const outcome = Object.assign(el("span"), { role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(delimited(rows(), columns, context, "\t"));
      outcome.textContent = `Copied ${plural(rows().length, "row")}.`;
    } catch {
      outcome.textContent = "This browser will not copy from here. Download it instead.";
    }
  }

  function download() {
    // Excel needs the byte-order mark to read accents.
    const file = new Blob(["\ufeff", delimited(rows(), columns, context, ",")], {
      type: "text/csv",
    });
    const href = URL.createObjectURL(file);
    Object.assign(el("a"), { href, download: `${name}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const action = (text, onclick) =>
    Object.assign(button("button.link", text, onclick), { ariaLabel: `${text}: ${name}` });
  return el("div.exports", outcome, action("Copy", copy), action("Download CSV", download));
}
