// Rows beside the table: new cases and test rows. The module holds one set of each, which several
// views use, so a task gets its rows and its turn together.
import type { TableInfo } from "../../wasm/lab.ts";
import type { Source } from "../input/load.ts";
import { lab, tables } from "../worker/client.ts";
import { tableInfo } from "./table.ts";
import { withShownTable } from "./tableVersions.ts";

type Slot = "cases" | "test";

const held = new Map<Slot, { source: Source; table?: TableInfo; info: TableInfo }>();

export function withRows<Result>(
  slot: Slot,
  source: Source,
  task: (info: TableInfo) => Result | Promise<Result>,
): Promise<Result> {
  return withShownTable(async () => {
    const table = tableInfo.peek();
    let rows = held.get(slot);
    if (rows?.source !== source || rows.table !== table) {
      rows = { source, table, info: await tables.readSide(slot, source) };
      held.set(slot, rows);
    }
    return task(rows.info);
  });
}

/** Each case has a cell for each of the table's columns. */
export function withCases<Result>(
  { columns }: TableInfo,
  cases: string[][],
  task: () => Result | Promise<Result>,
): Promise<Result> {
  return withShownTable(async () => {
    held.delete("cases");
    const names = columns.map(({ name }) => name);
    await lab.setSideCells("cases", names, cases);
    return task();
  });
}

/** Values by column name, which outlives the adding and moving of columns. */
export type Values = ReadonlyMap<string, string>;

/** One case as a row of the table. It counts once, and whatever it does not give is missing. */
export const cellsOf = ({ columns }: TableInfo, values: Values): string[] =>
  columns.map(({ name, role }) =>
    (values.get(name) || (role === "weight" ? "1" : "")).trim().normalize(),
  );

const MOST_SUGGESTED = 1000;

/** The values that a categorical column holds. A numeric one has none. */
export const knownValues = (column: number) => lab.columnLabels("main", column, MOST_SUGGESTED);
