// The document's LaTeX, made ready for outputs that neither break lines nor read all that KaTeX does.

import { estimateWidth } from "../drawing/text.ts";
import type { Formula } from "../solution/document.ts";
import { printable } from "./xml.ts";

const ESCAPE = String.raw`\\char"[0-9A-F]+\{\}|\\text[a-z]+\{\}|\\.|\{\}`;
const WORDS = new RegExp(String.raw`\\text\{((?:${ESCAPE}|[^\\{}])*)\}`, "g");
const UNESCAPED: Record<string, string> = {
  "\\textbackslash{}": "\\",
  "\\textasciicircum{}": "^",
  "\\textasciitilde{}": "~",
  "{}": "",
};

/** Undoes `escapeTex`. */
const unescapeTex = (tex: string) =>
  tex.replace(new RegExp(ESCAPE, "g"), (escaped) =>
    escaped.startsWith("\\char")
      ? String.fromCodePoint(Number.parseInt(escaped.slice(6), 16))
      : (UNESCAPED[escaped] ?? escaped.slice(1)),
  );

/** Replaces each `\text{…}` by what `write` makes of the plain words in it. */
export const rewriteWords = (tex: string, write: (words: string) => string): string =>
  tex.replace(WORDS, (_, words: string) => write(unescapeTex(words)));

/** Signs that Markdown would read, or that MathJax cannot escape inside `\text`. */
const MATH_SIGNS: Record<string, string> = {
  "\\": "\\backslash",
  "^": "\\hat{}",
  "~": "\\sim",
  "`": "\\grave{}",
  "*": "\\ast",
  "|": "\\vert",
  "≤": "\\le",
  "≥": "\\ge",
  "≠": "\\ne",
  "−": "-",
  "…": "\\ldots",
  ...Object.fromEntries([..."{}$&#_%"].map((sign) => [sign, `\\${sign}`])),
  ...Object.fromEntries([..."<>[]"].map((sign) => [sign, sign])),
};

function portableWords(words: string): string {
  const runs: string[] = [];
  let letters = "";
  for (const sign of [...printable(words), ""]) {
    const asMath = MATH_SIGNS[sign];
    if (sign && !asMath) {
      letters += sign;
      continue;
    }
    if (letters) runs.push(`\\text{${letters.replace(/([-'])(?=\1)/g, "$1}\\text{")}}`);
    if (asMath) runs.push(`{${asMath}}`);
    letters = "";
  }
  return runs.join("");
}

/** LaTeX that TeX, KaTeX and MathJax read alike, and that is inert where it is taken for Markdown. */
export const portableTex = (tex: string): string => rewriteWords(tex, portableWords);

/** In ems, on the generous side. */
export const textWidth = (text: string) => estimateWidth(text, { size: 1, weight: 400 });

const DIGIT = 0.5;
const filler = (ems: number) => "0".repeat(Math.ceil(ems / DIGIT));

/** Roughly how many ems the typeset mathematics takes. */
export function texWidth(tex: string): number {
  let rest = rewriteWords(tex, (words) => filler(textWidth(words)))
    .replace(/\\(log|ln|max)/g, "0000")
    .replace(/\\(left|right|mathrm|bar|tilde)| /g, "")
    .replace(/\\(?!frac)[A-Za-z]+|[-+=]/g, "000")
    .replace(/[A-Z]/g, "00");
  // From the innermost group outwards, until only digits of the same width are left.
  for (let before = ""; rest !== before; ) {
    before = rest;
    rest = rest
      .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, top: string, bottom: string) =>
        filler(DIGIT * (Math.max(top.length, bottom.length) + 1)),
      )
      .replace(/[_^]\{([^{}]*)\}/g, (_, script: string) => filler(0.75 * DIGIT * script.length))
      .replace(/(?<![_^]|\\frac|\\frac\{[^{}]*\})\{([^{}]*)\}/g, "$1");
  }
  return rest.length * DIGIT;
}

/** A formula on one line. */
export const formulaTex = ({ subject, steps }: Formula): string =>
  [subject.tex, ...steps.map((terms) => terms.map(({ tex }) => tex).join(" "))].join(" = ");

interface BrokenFormula {
  /** Whether the subject is so wide that the lines go under it, and not beside it. */
  isSubjectAbove: boolean;
  /** Each starts with an equals sign, unless it carries on a step too long for one line. */
  lines: string[];
}

const EQUALS_WIDTH = 1.5;
const INDENT = 2;

/** Breaks between steps where it can, and else between terms. `room` is in ems. */
export function breakFormula({ subject, steps }: Formula, room: number): BrokenFormula {
  const subjectWidth = texWidth(subject.tex);
  const isSubjectAbove = subjectWidth > room / 2;
  const lineWidth = room - (isSubjectAbove ? INDENT : subjectWidth);
  const lines: string[][] = [];
  let left = 0;
  const add = (tex: string, width: number, needs: number) => {
    if (needs > left) {
      lines.push([]);
      left = lineWidth - (tex.startsWith("=") ? 0 : INDENT);
    }
    lines.at(-1)?.push(tex);
    left -= width;
  };
  for (const terms of steps) {
    const widths = terms.map(({ tex }, index) => texWidth(tex) + (index ? 0 : EQUALS_WIDTH));
    const whole = widths.reduce((sum, width) => sum + width, 0);
    for (const [index, { tex }] of terms.entries()) {
      const width = widths[index] ?? 0;
      add(index ? tex : `= ${tex}`, width, index ? width : whole);
    }
  }
  return { isSubjectAbove, lines: lines.map((line) => line.join(" ")) };
}

/** The formula as the rows of an `aligned` environment. */
export function alignedRows(formula: Formula, room: number): string[] {
  const { isSubjectAbove, lines } = breakFormula(formula, room);
  const rows = lines.map((line) => (line.startsWith("=") ? line : `\\qquad ${line}`));
  const { tex } = formula.subject;
  if (isSubjectAbove) return [`& ${tex}`, ...rows.map((row) => `& \\qquad ${row}`)];
  return [`${tex} &${rows[0] ?? ""}`, ...rows.slice(1).map((row) => `&${row}`)];
}
