// For the main thread only: a worker has no DOMParser.

import type { Source } from "./load.ts";

const widestSpan = 2000;
const longestHtml = 20_000_000;

/** Whether every line has the same number of tabs, as in a spreadsheet's copy. */
function isRectangle(text: string): boolean {
  const lines = text
    .replace(/(?<=^|\t)"(?:[^"]|"")*"(?=\t|$)/gm, "x")
    .split(/\r\n?|\n/)
    .filter((line) => line !== "");
  const widths = new Set(lines.map((line) => line.split("\t").length));
  return lines.length > 1 && widths.size === 1 && !widths.has(1);
}

function textOf(cell: HTMLTableCellElement): string {
  for (const hidden of cell.querySelectorAll("style, script, sup.reference, [hidden]"))
    hidden.remove();
  for (const block of cell.querySelectorAll("br, p, div, li")) block.after(" ");
  return cell.textContent ?? "";
}

/** A cell that spans rows is repeated down them. One that spans columns fills only the first. */
function cellsOf(table: HTMLTableElement): string[][] {
  const rows = Array.from(table.rows, (): string[] => []);
  for (const [index, row] of [...table.rows].entries()) {
    let column = 0;
    for (const cell of row.cells) {
      while (rows[index]?.[column] !== undefined) column += 1;
      const text = textOf(cell);
      const end = Math.min(column + cell.colSpan, widestSpan + 1);
      for (const spanned of rows.slice(index, index + Math.max(cell.rowSpan, 1))) {
        for (let at = column; at < end; at += 1) spanned[at] = at === column ? text : "";
      }
      column = end;
    }
  }
  return rows;
}

/**
 * What to read of a paste. A spreadsheet's HTML can hold rounded values, so its text is preferred.
 * The text of a web page or of Word loses empty cells, so their table is.
 */
export function sourceOfClipboard(text: string, html: string): Source {
  if (html.length > longestHtml || !/<table/i.test(html) || isRectangle(text)) return { text };
  const tables = new DOMParser().parseFromString(html, "text/html").querySelectorAll("table");
  // Blogs lay out code and its line numbers as a table, and pages nest tables for layout.
  const [cells] = [...tables]
    .filter((table) => !table.querySelector("table, pre, .blob-code, .hljs-ln-code"))
    .map(cellsOf)
    .filter((rows) => rows.filter((row) => row.length > 1).length > 1)
    .sort((a, b) => b.flat().length - a.flat().length);
  return cells ? { cells } : { text };
}
