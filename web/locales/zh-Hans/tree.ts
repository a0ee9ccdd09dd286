import type { Catalogue } from "../index.ts";

export const tree: Catalogue["tree"] = {
  title: "决策树",
  name: (target) => `预测“${target}”的决策树`,
  size: (nodes, leaves, depth) =>
    nodes === 1 ? "只有一个叶结点" : `${nodes} 个结点，${leaves} 个叶结点，深度 ${depth}`,
  test: (attribute) => `按“${attribute}”划分`,
  leaf: (prediction) => `叶结点：${prediction}`,
  undecided: "尚未确定",
  cut: "已被剪去",
  marked: "新",
  growing: "正在生成决策树…",
  none: "粘贴一张数据表，决策树就会画在这里。",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示全图",
  enlarge: "加大绘图区",
  fold: "折叠",
  unfold: "展开",
  showCuts: "显示剪去的部分",

  steps: "步骤",
  first: "第一步",
  previous: "上一步",
  next: "下一步",
  last: "最后一步",
  play: "播放",
  pause: "暂停",
  step: (step, steps) => `第 ${step} / ${steps} 步`,
  wholeTree: "整棵树",
  present: "演示",
  stopPresenting: "退出演示",
};
