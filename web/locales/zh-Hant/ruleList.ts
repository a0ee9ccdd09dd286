import type { Catalogue } from "../index.ts";
import { rich } from "../rich.ts";

export const ruleList: Catalogue["ruleList"] = {
  title: "規則",
  views: "規則的顯示方式",
  byPath: "依路徑",
  byClass: "依類別",
  asCode: "程式碼",
  pathIntro: (rules) =>
    `從根節點到葉節點的每條路徑都是一條規則，共 ${rules} 條。指向一條規則，就能看到它的路徑和資料。`,
  classIntro: "只要符合某個類別的任何一條規則，這筆資料就屬於該類別。",
  measures: "涵蓋率是符合規則條件的訓練資料所占的比例；準確率是其中類別與規則相同的比例。",
  regressionMeasures:
    "涵蓋率是符合規則條件的訓練資料所占的比例；RMSE 是這些資料與規則所給數值的均方根誤差。",

  name: (number) => `R${number}`,
  rule: (conditions, outcome) => rich`若 ${conditions} 則 ${outcome}`,
  always: (outcome) => rich`任何情況下 ${outcome}`,
  and: " 且 ",
  or: "或",
  classIf: (outcome) => rich`${outcome}，若`,
  anyCase: "任何情況",
  noAnswer: "無法判定",
  noRule: (outcome) => rich`沒有規則得出 ${outcome}。`,
  coverage: (figure) => `涵蓋率 ${figure}`,
  accuracy: (figure) => `準確率 ${figure}`,
  rmse: (figure) => `RMSE ${figure}`,
  noRows: "沒有訓練資料",
  omitted: (shown, all) => `共 ${all} 條規則，這裡列出前 ${shown} 條。`,

  language: "程式語言",
  copy: "複製函式",
  codeInput: "row 把欄位名稱對應到值。",
  codeNoAnswer: "值遺漏或沒有對應的分支時，不會有結果。",
  codeTooLarge: (limit) => `決策樹的節點超過 ${limit} 個，不適合寫成函式。請剪枝或限制深度。`,
  codeAbridged: (lines) => `這裡只顯示前 ${lines} 行，複製的是完整的程式碼。`,
};
