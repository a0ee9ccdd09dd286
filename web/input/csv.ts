import type { Lab } from "../../wasm/lab.ts";

const cellsPerPiece = 200_000;

/** The main table as a CSV file. Without the byte order mark, Excel would misread its UTF-8. */
export function csvFile(lab: Lab): Blob {
  const { rowCount, columns } = lab.tableInfo("main");
  const step = Math.ceil(cellsPerPiece / columns.length);
  const pieces = ["\uFEFF", lab.tableCsv(0, step)];
  for (let first = step; first < rowCount; first += step) {
    pieces.push(lab.tableCsv(first, first + step));
  }
  return new Blob(pieces, { type: "text/csv;charset=utf-8" });
}
