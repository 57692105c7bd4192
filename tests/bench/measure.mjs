export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The median time of `work` in milliseconds. */
export async function time(work, runs = 5) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

const shown = (value) =>
  typeof value === "number" ? Number(value.toPrecision(3)).toLocaleString("en") : (value ?? "");

/** Prints objects with the same keys as a Markdown table. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => shown(row[column])))];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
