import type { RefusalCode } from "../../../wasm/refusal.ts";

export const refusals: Record<RefusalCode, (args: string[]) => string> = {
  outOfMemory: () => "There is not enough memory for this table. Try fewer rows or columns.",

  // Reading a table
  noRows: () => "The table has no rows to learn from.",

  // Growing a tree
  noSuchNode: () => "The tree has no such node.",
};
