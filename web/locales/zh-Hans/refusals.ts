import type { Catalogue } from "../index.ts";

export const refusals: Catalogue["refusals"] = {
  outOfMemory: () => "内存不足，无法处理这张表。请减少行数或列数。",

  // Reading a table
  noRows: () => "表中没有可供学习的数据行。",

  // Growing a tree
  noSuchNode: () => "决策树中没有这个结点。",
};
