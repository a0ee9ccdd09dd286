// Spreadsheet formulas for the measures. Each argument is a cell or a range.

import type { Condition, TreeSummary } from "../../../wasm/lab.ts";

type Measure = TreeSummary["measure"];

/** LOG(1) stands in for LOG(0), whose term is 0 all the same. */
export const entropyTerms = (counts: string, total: string, base: number) =>
  `SUMPRODUCT(${counts}/${total}*LOG(${counts}/${total}+(${counts}=0),${base}))`;

export const unlessEmpty = (total: string, formula: string, otherwise = "0") =>
  `IF(${total}=0,${otherwise},${formula})`;

export function classImpurity(measure: Measure, counts: string, total: string, base: number) {
  if (measure === "gini") return `1-SUMSQ(${counts})/${total}^2`;
  return measure === "error"
    ? `1-MAX(${counts})/${total}`
    : `-${entropyTerms(counts, total, base)}`;
}

export function spread(
  measure: Measure,
  rows: string,
  target: string,
  mean: string,
  total: string,
) {
  const squaredError = `SUMPRODUCT(${rows}*(${target}-${mean})^2)`;
  return measure === "squaredError" ? squaredError : `SQRT(${squaredError}/${total})`;
}

/**
 * 1 where the data meets the condition, and 0 elsewhere. EXACT takes `<=30` and `a*` as they are,
 * where COUNTIF would read a comparison and a wildcard. For "in", `operand` is a row of values.
 */
export function meets({ op, except }: Condition, data: string, operand: string): string {
  if (op === "<=" || op === ">") return `ISNUMBER(${data})*(${data}${op}${operand})`;
  return except ? `(${data}<>"")*(1-EXACT(${data},${operand}))` : `EXACT(${data},${operand})`;
}
