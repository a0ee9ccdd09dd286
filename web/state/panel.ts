import { signal } from "@preact/signals";

/** The name of the tab that is open under the tree: one of `panels` in page/parts.ts. */
export const openPanel = signal("working");

/** Whether the tree and the working fill the screen, in type for the back row. */
export const isPresenting = signal(false);
