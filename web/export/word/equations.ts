// Word's own equations, from the document's LaTeX.

import { BuilderElement, type IContext, Math as Maths } from "docx";
import { latexToMath } from "docx/math";
import { rewriteWords } from "../formulas.ts";
import { printable } from "../xml.ts";

const PLACEHOLDER = /\ue000(\d+)\ue000/g;

/** Brackets whose partner is on another line, as words. */
function withLoneBrackets(tex: string): string {
  const signs = [...tex];
  const open: number[] = [];
  const lone: number[] = [];
  for (const [at, sign] of signs.entries()) {
    if (sign === "(") open.push(at);
    else if (sign === ")" && open.pop() === undefined) lone.push(at);
  }
  for (const at of [...open, ...lone]) signs[at] = `\\text{${signs[at]}}`;
  return signs.join("");
}

/** LibreOffice reads a bar as "or", slants a name, and marks a lone sign or bracket as an error. */
const forLibreOffice = (tex: string) =>
  withLoneBrackets(tex)
    .replace(/\|([^|]+)\|/g, "\\left|$1\\right|")
    .replace(/\\mathrm(?=\{)/g, "\\text")
    .replaceAll("'", "\\text{′}")
    .replaceAll("{+}", "\\text{+}")
    .replaceAll("{-}", "\\text{−}");

/** Words pass the LaTeX reader as placeholders, since it has no escape for signs such as ~. */
export class Equation extends Maths {
  private readonly words: string[];

  constructor(tex: string) {
    const words: string[] = [];
    const masked = rewriteWords(tex, (text) => `\\text{\ue000${words.push(text) - 1}\ue000}`);
    super({ children: latexToMath(forLibreOffice(masked)) });
    this.words = words;
  }

  override prepForXml(context: IContext) {
    const restore = (_: string, index: string) => printable(this.words[Number(index)] ?? "");
    return JSON.parse(JSON.stringify(super.prepForXml(context)), (_, value) =>
      typeof value === "string" ? value.replace(PLACEHOLDER, restore) : value,
    );
  }
}

/** A line of its own, with full-size fractions, at the paragraph's left edge. */
export function displayEquation(tex: string) {
  const left = new BuilderElement({
    name: "m:jc",
    attributes: { value: { key: "m:val", value: "left" } },
  });
  const properties = new BuilderElement({ name: "m:oMathParaPr", children: [left] });
  return new BuilderElement({ name: "m:oMathPara", children: [properties, new Equation(tex)] });
}
