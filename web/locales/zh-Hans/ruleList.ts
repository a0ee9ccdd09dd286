import type { Catalogue } from "../index.ts";
import { rich } from "../rich.ts";

export const ruleList: Catalogue["ruleList"] = {
  title: "规则",
  views: "规则的显示方式",
  byPath: "按路径",
  byClass: "按类别",
  asCode: "代码",
  pathIntro: (rules) =>
    `从根结点到叶结点的每条路径都是一条规则，共 ${rules} 条。指向一条规则，可看到它的路径和样本。`,
  classIntro: "只要满足某个类别的任意一条规则，样本就属于该类别。",
  measures: "覆盖率是满足规则条件的训练样本所占的比例；准确率是其中类别与规则一致的比例。",
  regressionMeasures:
    "覆盖率是满足规则条件的训练样本所占的比例；RMSE 是这些样本与规则所给数值的均方根误差。",

  name: (number) => `R${number}`,
  rule: (conditions, outcome) => rich`如果 ${conditions} 那么 ${outcome}`,
  always: (outcome) => rich`任何情况下 ${outcome}`,
  and: " 且 ",
  or: "或",
  classIf: (outcome) => rich`${outcome}，当`,
  anyCase: "任何情况",
  noAnswer: "无法判定",
  noRule: (outcome) => rich`没有规则得出 ${outcome}。`,
  coverage: (figure) => `覆盖率 ${figure}`,
  accuracy: (figure) => `准确率 ${figure}`,
  rmse: (figure) => `RMSE ${figure}`,
  noRows: "没有训练样本",
  omitted: (shown, all) => `共 ${all} 条规则，这里是前 ${shown} 条。`,

  language: "编程语言",
  copy: "复制函数",
  codeInput: "row 是从列名到取值的映射。",
  codeNoAnswer: "取值缺失或没有对应分支时，不给出结果。",
  codeTooLarge: (limit) => `决策树的结点超过 ${limit} 个，不便写成函数。请剪枝或限制深度。`,
  codeAbridged: (lines) => `这里只显示前 ${lines} 行，复制的是全部代码。`,
};
