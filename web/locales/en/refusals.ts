import type { RefusalCode } from "../../../wasm/refusal.ts";

export const refusals: Record<RefusalCode, (args: string[]) => string> = {
  outOfMemory: () => "There is not enough memory for this table. Try fewer rows or columns.",

  // Reading a table
  noRows: () => "The table has no rows to learn from.",

  // Growing a tree
  noSuchNode: () => "The tree has no such node.",
  noSuchCase: () => "There is no such row to predict.",
  noTree: () => "No tree has been grown from this table yet.",
  noLabelledRows: () => "No row has a class, so there is nothing to learn from.",
  needsClasses: () => "This needs a class column of categories, and this one holds measurements.",
  badCounts: () =>
    "Counts must be numbers of zero or more, with one for each class in every branch.",
  badOption: ([name]) => `The setting ${name} is out of range.`,
  tooManyNodes: ([limit]) =>
    `The tree would have more than ${limit} nodes. Limit its depth, or raise the minimum rows of a node.`,
};
