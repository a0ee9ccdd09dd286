import type { Lab } from "../../wasm/lab.ts";
import { gridText } from "../input/grid.ts";
import {
  type Project,
  parseProject,
  projectText,
  withDefaults,
  withoutDefaults,
} from "../project/format.ts";
import { ProjectError } from "../project/problems.ts";

/** A project holds a string for each cell, so it costs far more memory than its table. */
const MOST_CELLS = 5_000_000;
const MOST_BYTES = 128 * 2 ** 20;

export type ProjectDetails = Omit<Project, "table" | "validation">;

export async function openProject(lab: Lab, file: Blob) {
  if (file.size > MOST_BYTES) throw new ProjectError("tooLarge");
  const text = new TextDecoder().decode(await file.arrayBuffer());
  const { table, validation, name, settings, overrides, typed } = parseProject(text);
  let validationText = "";
  if (validation) {
    // An edit may have left these rows without one of the table's attributes, and then they could
    // not be added to it. Added to their own columns first, they follow it as they did before.
    lab.restoreTable("main", withDefaults({ ...validation, rows: [] }));
    lab.restoreTable("validation", withDefaults(validation));
    validationText = gridText([validation.columns.map(({ name }) => name), ...validation.rows]);
  }
  lab.restoreTable("main", withDefaults(table));
  if (!validation) lab.clearSideTable("validation");
  return { name, settings, overrides, typed, validationText };
}

export function saveProject(lab: Lab, details: ProjectDetails, hasValidation: boolean): Blob {
  const { rowCount, columns } = lab.tableInfo("main");
  if (rowCount * columns.length > MOST_CELLS) throw new ProjectError("tooLarge");
  const table = withoutDefaults(lab.saveTable("main"));
  const validation = hasValidation ? withoutDefaults(lab.saveTable("validation")) : undefined;
  return new Blob([projectText({ ...details, table, validation })], { type: "application/json" });
}
