import type { Catalogue } from "../index.ts";

export const page: Catalogue["page"] = {
  title: "ID3 Lab：一步一步算出决策树",
  close: "关闭",
  dismiss: "知道了",
  loading: "正在加载…",
  loadFailed: "这部分未能加载。请检查网络连接，然后刷新页面。",
  unexpected: (detail) => `ID3 Lab 自身出了问题：${detail}`,
  language: "语言",
  table: "数据表",
  panels: "学习这棵树的方式",
  working: "计算过程",
};
