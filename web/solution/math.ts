// Builds mathematics twice over: as LaTeX that both KaTeX and TeX accept, and as plain text.

import type { Expr } from "./document.ts";

const TEX_ESCAPES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "{": "\\{",
  "}": "\\}",
  $: "\\$",
  "&": "\\&",
  "#": "\\#",
  _: "\\_",
  "%": "\\%",
};

/** KaTeX takes these for commands or accents, or rejects them, unless they go by number. */
const UNSAFE_CHARACTER =
  /[\u0300-\u036f]|[\u00a8-\u00bf\u2000-\u2bff\ue000-\uf8ff\u{1d400}-\u{1d7ff}]/u;

/** Makes any text safe for LaTeX's text mode. */
export function escapeTex(text: string): string {
  const characters = [...text.replace(/[\p{Cc}\s]+/gu, " ")];
  return characters
    .map((character, index) => {
      if (UNSAFE_CHARACTER.test(character)) {
        return `\\char"${character.codePointAt(0)?.toString(16).toUpperCase()}{}`;
      }
      // TeX would join a pair such as -- into one sign.
      const isLigature = "-'`".includes(character) && characters[index + 1] === character;
      return (TEX_ESCAPES[character] ?? character) + (isLigature ? "{}" : "");
    })
    .join("");
}

export const symbol = (tex: string, text: string = tex): Expr => ({ tex, text });

/** Upright words, such as a name from the user's table. */
export const words = (text: string): Expr => symbol(`\\text{${escapeTex(text)}}`, text);

/** A function's name, such as Gain. */
export const operator = (name: string): Expr => symbol(`\\mathrm{${name}}`, name);

/** Joins expressions by literal parts that read the same in both forms: math`${a} + ${b}`. */
export function math(literals: TemplateStringsArray, ...parts: Expr[]): Expr {
  const write = (form: keyof Expr) =>
    literals.map((literal, index) => literal + (parts[index]?.[form] ?? "")).join("");
  return { tex: write("tex").replaceAll("−", "-"), text: write("text") };
}

export function join(parts: Expr[], separator: string): Expr {
  const write = (form: keyof Expr) => parts.map((part) => part[form]).join(separator);
  return { tex: write("tex"), text: write("text") };
}

export const call = (name: Expr, ...args: Expr[]): Expr => math`${name}(${join(args, ", ")})`;

const grouped = ({ text }: Expr) => (/^[^(|{]*[ /]/.test(text) ? `(${text})` : text);

export const fraction = (top: Expr, bottom: Expr): Expr =>
  symbol(`\\frac{${top.tex}}{${bottom.tex}}`, `${grouped(top)}/${grouped(bottom)}`);

export const subscript = (base: Expr, index: Expr): Expr =>
  symbol(`${base.tex}_{${index.tex}}`, `${base.text}_${grouped(index)}`);

export const superscript = (base: Expr, index: Expr): Expr =>
  symbol(`${base.tex}^{${index.tex}}`, `${base.text}^${grouped(index)}`);

export const squared = (base: Expr): Expr => symbol(`{${base.tex}}^{2}`, `${base.text}²`);

/** Brackets as tall as their content. */
export const brackets = (inner: Expr): Expr =>
  symbol(`\\left(${inner.tex}\\right)`, `(${inner.text})`);

export const squareRoot = (inner: Expr): Expr => symbol(`\\sqrt{${inner.tex}}`, `√(${inner.text})`);

export const size = (set: Expr): Expr => math`|${set}|`;

export const times = (left: Expr, right: Expr): Expr =>
  symbol(`${left.tex} \\times ${right.tex}`, `${left.text} × ${right.text}`);

export const sumOver = (index: Expr, body: Expr): Expr =>
  symbol(`\\sum_{${index.tex}} ${body.tex}`, `Σ ${body.text}`);

export const given = (left: Expr, right: Expr): Expr =>
  symbol(`${left.tex} \\mid ${right.tex}`, `${left.text} | ${right.text}`);

export const ellipsis = symbol("\\cdots", "…");

// The empty group makes TeX space a leading sign as it would between two terms.
export const plus = (term: Expr): Expr => symbol(`{}+ ${term.tex}`, `+ ${term.text}`);
export const minus = (term: Expr): Expr => symbol(`{}- ${term.tex}`, `− ${term.text}`);
export const negated = (term: Expr): Expr => symbol(`-${term.tex}`, `−${term.text}`);
