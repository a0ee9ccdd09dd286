import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { RefusalError } from "../../wasm/refusal.ts";
import { checkSize } from "./limits.ts";

export interface Worksheet {
  sheets: string[];
  sheet: string;
  rows: string[][];
}

const bytesPerCell = 8;

/** The cells from A1 to the farthest one that has content: the library makes them all. */
function areaOf(sheetXml: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  const addresses = sheetXml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,99}?(\/?)>/g);
  for (const [, letters = "", row, isEmpty] of addresses) {
    lastRow = Math.max(lastRow, Number(row));
    if (!letters || isEmpty) continue;
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return lastRow + rows * columns;
}

/** No entry is ever expanded past the size that the archive's directory gives for it. */
function checkExpansion(archive: Uint8Array): void {
  let bytes = 0;
  const parts = unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      if (/\.(xml|rels)$/.test(name)) bytes += originalSize;
      checkSize("workbookTooLarge", bytes);
      return /sheet[^/]*\.xml$/i.test(name);
    },
  });
  const cells = Object.values(parts).reduce((sum, part) => sum + areaOf(strFromU8(part)), 0);
  checkSize("workbookTooLarge", cells * bytesPerCell);
}

/** A cell as Excel shows it in the General format. */
function cellText(value: unknown): string {
  // Excel stores 17 digits and shows 15, so that 0.1 + 0.2 is 0.3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value instanceof Date) return dateText(value);
  return String(value ?? "");
}

function dateText(date: Date): string {
  const [day = "", time = ""] =
    new Date(Math.round(date.getTime() / 1000) * 1000).toJSON()?.slice(0, 19).split("T") ?? [];
  if (day < "1900") return time;
  return time === "00:00:00" ? day : `${day} ${time}`;
}

async function readSheets(file: Blob) {
  const archive = new Uint8Array(await file.arrayBuffer());
  try {
    checkExpansion(archive);
    return await readWorkbook(archive.buffer);
  } catch (error) {
    throw error instanceof RefusalError ? error : new RefusalError("badWorkbook");
  }
}

/** `wanted` is a sheet's name or its number from 1. By default, the first that can hold a table. */
export async function readWorksheet(file: Blob, wanted?: string): Promise<Worksheet> {
  const all = await readSheets(file);
  const sheets = all.map(({ sheet }) => sheet);
  const chosen = wanted
    ? (all[sheets.indexOf(wanted)] ?? all[Number(wanted) - 1])
    : (all.find(({ data }) => data.length > 1 && (data[0]?.length ?? 0) > 1) ??
      all.find(({ data }) => data.length > 0) ??
      all[0]);
  if (!chosen) throw new RefusalError("noSuchSheet", [wanted ?? "", sheets.join(", ")]);
  return { sheets, sheet: chosen.sheet, rows: chosen.data.map((row) => row.map(cellText)) };
}
