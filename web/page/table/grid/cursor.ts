import { signal } from "@preact/signals";

/** The row that holds the columns' names. */
export const HEADER = -1;

export interface Cursor {
  /** A row of the table, wherever the grid shows it, or `HEADER`. One past the last is a new row. */
  row: number;
  column: number;
}

/** The cell that typing goes to. It may lie outside a table that has since shrunk. */
export const cursor = signal<Cursor>({ row: 0, column: 0 });

/** Whether the keyboard's focus is on that cell. */
export const isEditing = signal(false);

/** Goes up whenever the grid should bring the cursor into view. */
export const revealCount = signal(0);

export function moveCursor(to: Cursor) {
  cursor.value = to;
  revealCount.value++;
  // At once, since a phone opens its keyboard only in answer to a touch.
  document.querySelector<HTMLElement>(".cell-editor")?.focus({ preventScroll: true });
}
