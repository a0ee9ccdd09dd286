import type { Catalogue } from "../index.ts";

export const refusals: Catalogue["refusals"] = {
  outOfMemory: () => "内存不足，无法处理这张表。请减少行数或列数。",

  // Reading a table
  noRows: () => "表中没有可供学习的数据行。",

  // Growing a tree
  noSuchNode: () => "决策树中没有这个结点。",
  noSuchCase: () => "没有这一行可供预测。",
  noTree: () => "还没有用这张表生成决策树。",
  noLabelledRows: () => "所有行都没有类别，无法学习。",
  needsClasses: () => "此功能要求类别列为离散值，而当前的类别列是连续值。",
  badCounts: () => "计数必须是不小于零的数，且每个分支中的每个类别都要有一个计数。",
  badOption: ([name]) => `设置项 ${name} 超出了允许的范围。`,
  tooManyNodes: ([limit]) => `决策树的结点数将超过 ${limit}。请限制深度，或提高结点的最少样本数。`,
};
