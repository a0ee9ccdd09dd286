// Named styles, so that a student can restyle the whole hand-in at once.

import type { IStylesOptions } from "docx";
import type { Language } from "../../locales/index.ts";
import { hanFonts } from "../hanFonts.ts";

const INK = "1c1a17";
const ACCENT = "463d9e";

/** Sizes are in half points, and spaces in twentieths of a point. */
const heading = (size: number, before: number) => ({
  run: { size, bold: true, color: INK },
  paragraph: { keepNext: true, keepLines: true, spacing: { before, after: 100 } },
});

export const wordStyles = (language: Language): IStylesOptions => ({
  default: {
    document: {
      run: {
        size: 21,
        font: {
          ascii: "Cambria",
          hAnsi: "Cambria",
          cs: "Cambria",
          eastAsia: hanFonts(language).word,
        },
        language: {
          value: language.startsWith("zh") ? "en-GB" : language,
          eastAsia: hanFonts(language).locale,
        },
      },
      paragraph: { spacing: { before: 60, after: 100 } },
    },
    title: heading(40, 0),
    heading1: heading(30, 360),
    heading2: heading(26, 320),
    heading3: heading(22, 240),
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    { id: "Note", name: "Note", basedOn: "Normal", run: { size: 19, color: "57534c" } },
    {
      id: "Verdict",
      name: "Verdict",
      basedOn: "Normal",
      paragraph: {
        indent: { left: 160 },
        border: { left: { style: "single", size: 18, color: ACCENT, space: 6 } },
      },
    },
    {
      id: "Formula",
      name: "Formula",
      basedOn: "Normal",
      paragraph: { alignment: "left", keepLines: true, spacing: { before: 60, after: 60 } },
    },
    {
      id: "TableText",
      name: "Table Text",
      basedOn: "Normal",
      run: { size: 19 },
      paragraph: { spacing: { before: 20, after: 20 } },
    },
    {
      id: "TreeText",
      name: "Tree Text",
      basedOn: "Normal",
      paragraph: { alignment: "center", spacing: { before: 0, after: 0 } },
    },
  ],
});
