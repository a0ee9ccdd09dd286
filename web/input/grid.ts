/** Rows of cells as tab-separated text, one line for each row, so that lines are row numbers. */
export function gridText(rows: string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const cellText = (cell = "") => {
    const text = cell.replace(/\s+/g, " ").trim();
    return width > 1 && text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const lineOf = (row: string[]) => Array.from({ length: width }, (_, at) => cellText(row[at]));
  return rows.map((row) => `${lineOf(row).join("\t")}\n`).join("");
}
