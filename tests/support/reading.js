import { existsSync, readFileSync } from "node:fs";
import { loadTable } from "../../web/input/load.ts";

const blobOf = (path) => new Blob([readFileSync(path)]);

/** A file as a source, with the C4.5 names file that lies beside it. */
export function fileAt(path) {
  const names = path.replace(/\.data$/, ".names");
  const hasNames = names !== path && existsSync(names);
  return { file: blobOf(path), names: hasNames ? blobOf(names) : undefined };
}

/** Loads a text or a source, and adds the table's names and cells to what is said of it. */
export async function read(lab, source, options) {
  const table = await loadTable(
    lab,
    typeof source === "string" ? { text: source } : source,
    options,
  );
  const names = table.columns.map(({ name }) => name);
  return { ...table, names, rows: lab.saveTable(options?.slot ?? "main").rows };
}

export const namesWhere = (table, key, value) =>
  table.columns.filter((column) => column[key] === value).map(({ name }) => name);

export const notesOf = (table, code) => table.notes.filter((note) => note.code === code);
