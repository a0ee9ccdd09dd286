// Which rows the grid lights, and the order in which it shows them.
import { computed, effect, signal } from "@preact/signals";
import type { TableInfo } from "../../../../wasm/lab.ts";
import { focus, litRows, pointedRows } from "../../../state/highlights.ts";
import { oneAtATime } from "../../../state/oneAtATime.ts";
import { isReplaying } from "../../../state/steps.ts";
import { tableInfo } from "../../../state/table.ts";
import { liveTree } from "../../../state/tree.ts";
import type { Arrangement } from "../../../worker/arrangement.ts";
import { tables } from "../../../worker/client.ts";
import { isEditing } from "./cursor.ts";

const MANY_ROWS = 50_000;
const WORKING_FIRST_MS = 300;

const answer = signal<{ table?: TableInfo; rows?: Arrangement }>({});

/** Absent while the rows stand as in the table, with none lit. */
export const arrangement = computed(() =>
  answer.value.table === tableInfo.value ? answer.value.rows : undefined,
);

/** The attribute under study. */
export const studiedColumn = computed(() =>
  pointedRows.value ? undefined : litRows.value?.column,
);

const question = computed((): (() => Promise<Arrangement>) | undefined => {
  const [tree, rows, lit] = [liveTree.value, pointedRows.value, litRows.value];
  if (tree && rows) return () => tables.arrangeRows(Uint32Array.from(rows));
  if (!tree || !lit) return undefined;
  // A table is first seen in its own order, so that it can be checked against the book.
  const isAsOpened = lit.node === tree.summary.grown.root && !focus.value && !isReplaying.value;
  return isAsOpened ? undefined : () => tables.arrangeNode(lit);
});

const ask = oneAtATime(async () => {
  const [table, asked] = [tableInfo.peek(), question.peek()];
  // A failure means that the tree has changed, and then the question is asked again.
  const rows = await asked?.().catch(() => undefined);
  if (asked === question.peek()) answer.value = { table, rows };
});

effect(() => {
  if (!question.value || (tableInfo.peek()?.rowCount ?? 0) < MANY_ROWS) return void ask();
  // The worker answers in turn, and the working matters more.
  const timer = setTimeout(ask, WORKING_FIRST_MS);
  return () => clearTimeout(timer);
});

/** The row at each position of the grid. Nothing moves under the fingers of someone who types. */
export const order = signal<Uint32Array>();

effect(() => {
  const [next, rowCount] = [arrangement.value?.order, tableInfo.value?.rowCount];
  if (!isEditing.value) order.value = next;
  else if (order.peek()?.length !== rowCount) order.value = undefined;
});
