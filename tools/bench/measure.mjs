import { outputOf } from "../peers/peers.mjs";

/** @typedef {"readMs" | "learnMs" | "againMs" | "workingMs" | "nodes" | "megabytes"} Figure */

/** @param {number[]} numbers */
export const median = (numbers) =>
  Number(numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]);

/**
 * The median of each of our figures, over some runs.
 * @param {string} path
 * @param {import("../peers/ours.mjs").Settings} settings
 * @param {number} runs
 * @returns {(figure: Figure) => number}
 */
export function measure(path, settings, runs) {
  const args = ["tools/bench/once.mjs", path, JSON.stringify(settings)];
  const results = Array.from({ length: runs }, () => JSON.parse(outputOf("node", args)));
  return (figure) => median(results.map((result) => result[figure]));
}

/** @param {number} number */
export const whole = (number) => Math.round(number).toLocaleString("en");

/** @param {string[]} cells */
export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * @param {string[]} wordColumns
 * @param {string[]} numberColumns
 */
export function printHeader(wordColumns, numberColumns) {
  console.log();
  printRow([...wordColumns, ...numberColumns]);
  printRow([...wordColumns.map(() => "---"), ...numberColumns.map(() => "--:")]);
}
