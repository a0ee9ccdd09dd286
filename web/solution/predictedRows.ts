// The tree's answers for the rows that have no class, and for a test table.

import { cell, note, numberHead, paragraph } from "./blocks.ts";
import type { Solver } from "./context.ts";
import type { Block, Section } from "./document.ts";
import { fixedText, numberCell } from "./figures.ts";

/** One section, or none when there are no such rows. */
export async function predictedRowSections(
  { lab, tree, rules, words }: Solver,
  source: "unlabelled" | "test",
  maxRows = Infinity,
): Promise<Section[]> {
  const { rows, values, labelled, correct } = await lab.predictRows(source);
  if (rows.length === 0) return [];
  const answer = (value = Number.NaN) =>
    tree.isRegression && !Number.isNaN(value)
      ? fixedText(value, rules.decimals)
      : (tree.classes[value] ?? "–");
  const table: Block = {
    kind: "table",
    head: [numberHead(words.summary.row), cell({ name: tree.target })],
    rows: Array.from(rows.slice(0, maxRows), (row, index) => ({
      cells: [numberCell(String(row + 1)), cell(answer(values[index]))],
    })),
  };
  const isScored = labelled > 0 && !tree.isRegression;
  const blocks = [
    table,
    ...(rows.length > maxRows ? [note(words.exports.firstRows(maxRows, rows.length))] : []),
    ...(isScored ? [paragraph(words.summary.testScore(correct, labelled))] : []),
  ];
  const title = source === "test" ? words.summary.testRows : words.summary.predictions;
  return [{ kind: "section", topic: "other", title: [title], blocks }];
}
