// Taiwan and the mainland shape many of the same characters differently, and place commas and
// full stops differently. Any language's file may hold Chinese names.

import type { Language } from "../locales/index.ts";

const SIMPLIFIED = {
  locale: "zh-CN",
  word: "SimSun",
  latex: "Noto Serif CJK SC",
  drawing: '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"',
};

const TRADITIONAL = {
  locale: "zh-TW",
  word: "PMingLiU",
  latex: "Noto Serif CJK TC",
  drawing: '"PingFang TC", "Microsoft JhengHei", "Noto Sans CJK TC"',
};

export const hanFonts = (language: Language) => (language === "zh-Hant" ? TRADITIONAL : SIMPLIFIED);
