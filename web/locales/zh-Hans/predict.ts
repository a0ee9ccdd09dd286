import type { Catalogue } from "../index.ts";
import { rich } from "../rich.ts";

export const predict: Catalogue["predict"] = {
  title: "预测",
  views: "预测方式",
  oneCase: "单个样本",
  manyCases: "多个样本",
  fillIn: "填写一个新样本，决策树随即给出预测。",
  unknown: "未知",
  otherValue: "其他取值…",
  allAttributes: (all) => `显示全部 ${all} 个属性`,
  clear: "清空",
  pasteCases: "粘贴待预测的样本，每行一个",
  pasteHint: "各列按列名对应，顺序不限。没有表头时，请保持原表的列顺序。",
  openFile: "打开文件",
  unlabelled: "表中没有类别的行",
  row: "行",
  prediction: "预测结果",
  explainRow: (row) => `解释第 ${row} 行`,
  detourMark: "* 有取值缺失，或没有对应的非空分支。选择该行可查看处理方式。",
  copy: "复制预测结果",
  copied: "已复制",
  copyFailed: "浏览器拒绝了复制",
  range: (first, last, all) => `第 ${first}–${last} 项，共 ${all} 项`,
  previous: "上一页",
  next: "下一页",

  verdict: (outcome) => rich`决策树的预测是 ${outcome}。`,
  noVerdict: "决策树无法判定：该样本落入了没有训练样本的分支。",
  detour: {
    blendedMissing: (attribute) =>
      rich`${attribute} 的取值未知，所以样本同时进入该处的所有分支，权重为各分支训练样本所占的比例。`,
    blendedUnseen: (attribute, value) =>
      rich`决策树中没有 ${attribute} = ${value} 的分支，所以样本同时进入该处的所有分支，权重为各分支训练样本所占的比例。`,
    emptyBranch: (attribute, value) =>
      rich`该结点没有 ${attribute} = ${value} 的训练样本，这是一个空分支。若设置允许，它沿用父结点的结果。`,
  },
  notANumber: (attribute, value) => rich`${value} 不是数值，所以 ${attribute} 按未知处理。`,
  fired: (name, rule) => rich`触发规则 ${name}：${rule}`,
  blendedRules: "参与加权的规则",
  rule: "规则",
  weight: "权重",
  omittedRules: (rules) => `另有 ${rules} 条权重较小的规则也计算在内。`,
  shares: "各类别的比例",
  omittedClasses: (classes) => `另有 ${classes} 个比例较小的类别。`,
  tie: "最大的比例有并列。按规则，取表中最先出现的类别。",
};

export const game: Catalogue["game"] = {
  title: "二十问",
  intro: "心里想好一个样本。决策树每次问一个问题，然后来猜。",
  withAnimals: "用动物表来玩",
  number: (number) => `第 ${number} 问`,
  ask: (attribute) => `它的“${attribute}”是？`,
  answer: "回答",
  dontKnow: "不知道",
  start: "提问之前",
  doubt: (bits) => `不确定性 ${bits} 比特`,
  doubtHint: "不确定性是仍有可能的类别的信息熵。1 比特相当于抛一次均匀的硬币。",
  stillPossible: "仍有可能",
  guess: (outcome) => rich`我猜：${outcome}`,
  right: "猜对了",
  won: (questions) => `用 ${questions} 个问题就猜中了。`,
  back: "上一步",
  again: "再玩一次",
};

export const teach: Catalogue["teach"] = {
  wrong: "不对？教教它",
  rightAnswer: (target) => `正确的“${target}”`,
  newClassHint: "选择一个类别，或输入新的类别。",
  rest: "下面这些决策树没有问到，已按它猜的结果填好，请改掉不同之处。",
  submit: "教给它",
  cancel: "取消",
  notAClass: "这会被当作缺失值，请给出一个类别。",
  twin: (row, outcome) => rich`第 ${row} 行（${outcome}）`,
  twins: (rows) =>
    rich`现有的列无法区分这个样本与${rows}。请添加一个能区分它们的问题，作为新的一列。`,
  moreTwins: (rows) => `另外 ${rows} 行`,
  question: "一个是非题",
  answerFor: (label) => `“${label}”的答案`,
  yes: "是",
  no: "否",
  fillOthers: "其余各行也都填相反的答案，而不是留作未知",
  addQuestion: "添加问题",
  addAnyway: "不加问题，直接加入样本",
  learned: (row) => `该样本现在是表中的第 ${row} 行，决策树已重新生成。`,
  marked: "新增和改变的分支已标出。",
  unchanged: "没有分支发生变化。",
  stillWrong: (outcome) =>
    rich`不过决策树对它的预测是 ${outcome}：其他样本占了多数，或者停止条件、剪枝阻止了继续划分。`,
  undo: "撤销这次教学",
};
