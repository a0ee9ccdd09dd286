import type { Catalogue } from "../index.ts";

export const page: Catalogue["page"] = {
  title: "ID3 Lab：一步一步算出決策樹",
  close: "關閉",
  dismiss: "知道了",
  loading: "載入中…",
  loadFailed: "這個部分無法載入。請檢查網路連線，再重新整理頁面。",
  unexpected: (detail) => `ID3 Lab 本身發生問題：${detail}`,
  language: "語言",
  table: "資料表",
  panels: "學習這棵樹的方式",
  working: "計算過程",
};
