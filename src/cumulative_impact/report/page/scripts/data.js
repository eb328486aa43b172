// Unpacks the parts that payload.py wrote.

/** A table stored as columns. A part has no entry for a table in which it has no rows. */
class Table {
  constructor(columns = {}) {
    this.columns = columns;
    this.length = Object.values(columns)[0]?.length ?? 0;
  }

  row(index) {
    const row = {};
    for (const name in this.columns) row[name] = this.columns[name][index];
    return row;
  }

  /** The rows whose columns have these values. */
  where(wanted) {
    const tests = Object.entries(wanted);
    const rows = [];
    for (let index = 0; index < this.length; index++)
      if (tests.every(([name, value]) => this.columns[name][index] === value))
        rows.push(this.row(index));
    return rows;
  }

  all() {
    return (this.rows ??= this.where({}));
  }

  of(view) {
    return this.where({ view_key: view?.view_key });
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
