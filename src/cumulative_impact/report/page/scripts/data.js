// Unpacks the parts that payload.py wrote.

/** A table stored as columns. A part has no entry for a table in which it has no rows. */
class Table {
  constructor(columns = {}) {
    this.columns = Object.entries(columns);
    this.viewKeys = columns.view_key ?? [];
    this.length = this.columns[0]?.[1].length ?? 0;
  }

  row(index) {
    return Object.fromEntries(this.columns.map(([name, values]) => [name, values[index]]));
  }

  all() {
    return (this.rows ??= Array.from({ length: this.length }, (_, index) => this.row(index)));
  }

  of(view) {
    const rows = [];
    this.viewKeys.forEach((key, index) => key === view?.view_key && rows.push(this.row(index)));
    return rows;
  }
}

/** Resolves to a function that gives the part's tables by name. */
async function loadPart(number) {
  const packed = atob(document.getElementById(`part-${number}`).textContent);
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const stored = await new Response(stream).json();
  const tables = {};
  return (name) => (tables[name] ??= new Table(stored[name]));
}
