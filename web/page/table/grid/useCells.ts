import { useMemo, useRef, useState } from "preact/hooks";
import type { TableInfo } from "../../../../wasm/lab.ts";
import { estimateWidth } from "../../../drawing/text.ts";
import { oneAtATime } from "../../../state/oneAtATime.ts";
import { isTableChanging, tableInfo } from "../../../state/table.ts";
import { lab } from "../../../worker/client.ts";
import type { Cursor } from "./cursor.ts";
import { clamp, indicesOf, type Span } from "./geometry.ts";

const SAMPLED_CELLS = 2000;
const LONGEST_MEASURED = 40;
const EM = { size: 1, weight: 400 } as const;

/** In ems: the widest of each column's name and first cells. */
async function measureColumns({ rowCount, columns }: TableInfo): Promise<number[]> {
  const end = Math.min(rowCount, clamp(Math.floor(SAMPLED_CELLS / columns.length), 1, 50));
  const sample = await lab.tableCells("main", indicesOf({ first: 0, end }), 0, columns.length);
  return columns.map(({ name }, column) => {
    const texts = new Set([name, ...sample.map((row) => row[column] ?? "")]);
    return Math.max(
      ...[...texts].map((text) => estimateWidth(text.slice(0, LONGEST_MEASURED), EM)),
    );
  });
}

interface Fetched {
  table?: TableInfo;
  widths: number[];
  firstColumn: number;
  rows: Map<number, string[]>;
}

/** The text of the cells in view. The old text stays until the new has come from the worker. */
export function useCells(info: TableInfo) {
  const [fetched, setFetched] = useState<Fetched>({ widths: [], firstColumn: 0, rows: new Map() });
  const latest = useRef({ rows: [] as number[], columns: { first: 0, end: 0 }, fetched });
  const asked = useRef<{ info?: TableInfo; view?: string }>({});

  const refresh = useMemo(() => {
    const fetchCells = async () => {
      const { rows, columns, fetched } = latest.current;
      const table = tableInfo.peek();
      if (!table || isTableChanging.peek()) return;
      const [cells, widths] = await Promise.all([
        lab.tableCells("main", rows, columns.first, columns.end - columns.first),
        table === fetched.table ? fetched.widths : measureColumns(table),
      ]);
      if (table !== tableInfo.peek() || isTableChanging.peek()) return;
      const byRow = new Map(rows.map((row, index) => [row, cells[index] ?? []]));
      setFetched({ table, widths, firstColumn: columns.first, rows: byRow });
    };
    // A failure means that the table has changed, and then the cells are asked for again.
    return oneAtATime(() => fetchCells().catch(() => {}));
  }, []);

  return {
    /** To be called on each render, with what is in view. */
    want(rows: number[], columns: Span) {
      const existing = rows.filter((row) => row >= 0 && row < info.rowCount);
      latest.current = { rows: existing, columns, fetched };
      const view = [existing, columns.first, columns.end, isTableChanging.value].join();
      if (asked.current.info !== info || asked.current.view !== view) refresh();
      asked.current = { info, view };
    },
    widths: fetched.widths,
    textAt: ({ row, column }: Cursor) => fetched.rows.get(row)?.[column - fetched.firstColumn],
    /** Shows what was typed while the worker is still busy with it. */
    assume({ row, column }: Cursor, text: string) {
      const cells = [...(fetched.rows.get(row) ?? [])];
      cells[column - fetched.firstColumn] = text;
      setFetched({ ...fetched, rows: new Map(fetched.rows).set(row, cells) });
    },
  };
}
