// How time and memory grow when one dimension of a table is ten times as large.

import { writeFileSync } from "node:fs";
import { seededRandom } from "../../tests/support/random.js";
import { tablePath } from "../peers/peers.mjs";
import { medianOf, printHeader, printRow, runOurs, whole } from "./measure.mjs";

const RUNS = 3;

/**
 * @typedef {object} Shape
 * @property {number} rows
 * @property {number} columns
 * @property {number} classes
 * @property {number} values Of each column.
 * @property {boolean} [isNumeric]
 * @property {boolean} [hasWords] A first column in which each row has a word of its own.
 * @typedef {{ name: string, algorithm: "id3" | "cart", shape: Shape, tenfold?: boolean }} Series
 */

const CITIES = { rows: 50_000, columns: 2, classes: 3, values: 3000 };
const WORDS = { rows: 100_000, columns: 4, classes: 3, values: 4, hasWords: true };

/** @type {Record<string, Series[]>} */
export const GROWTH = {
  "grow-id3": [
    {
      name: "ID3, categories",
      algorithm: "id3",
      shape: { rows: 50_000, columns: 10, classes: 3, values: 4 },
      tenfold: true,
    },
  ],
  "grow-cart": [
    {
      name: "CART, numbers",
      algorithm: "cart",
      shape: { rows: 20_000, columns: 10, classes: 3, values: 1000, isNumeric: true },
      tenfold: true,
    },
  ],
  "many-values": [
    { name: "ID3, 100,000 distinct words", algorithm: "id3", shape: WORDS },
    { name: "CART, the same", algorithm: "cart", shape: WORDS },
    { name: "ID3, 50,000 rows, two columns of 3,000 values", algorithm: "id3", shape: CITIES },
    { name: "CART, the same", algorithm: "cart", shape: CITIES },
  ],
};

/**
 * The class follows the first four columns, and then 2% of the classes are drawn again.
 * @param {Shape} shape
 */
function writeTable({ rows, columns, classes, values, isNumeric, hasWords }) {
  const random = seededRandom(1986);
  const classOfCell = Array.from({ length: 4 ** 4 }, () => Math.floor(random() * classes));
  const lines = Array.from({ length: rows }, (_, row) => {
    const draws = Array.from({ length: columns }, random);
    const cell = draws.slice(0, 4).reduce((sum, draw) => 4 * sum + Math.floor(4 * draw), 0);
    const label = random() < 0.02 ? Math.floor(random() * classes) : classOfCell[cell];
    const cells = draws.map((draw) => (isNumeric ? "" : "v") + Math.floor(draw * values));
    return [...(hasWords ? [`w${row.toString(36)}`] : []), ...cells, `c${label}`];
  });
  const names = Array.from({ length: columns + (hasWords ? 1 : 0) }, (_, index) => `a${index}`);
  const path = tablePath("growth.csv");
  writeFileSync(path, [[...names, "class"], ...lines].join("\n"));
  return path;
}

/** @param {Series[]} series */
export function printGrowth(series) {
  printHeader(["Table"], ["Nodes", "Memory, MB", "Working, ms", "Read, ms", "Learn, ms", "Growth"]);
  for (const { name, algorithm, shape, tenfold } of series) {
    const { rows, columns, classes, values } = shape;
    const larger = Object.entries(tenfold ? { rows, columns, classes, values } : {});
    const sizes = larger.map(([dimension, size]) => `${whole(size)} ${dimension}`);
    /** @type {[string, Shape][]} */
    const cases = [[[name, ...sizes].join(", "), shape]];
    for (const [dimension, size] of larger) {
      cases.push([`… ${whole(10 * size)} ${dimension}`, { ...shape, [dimension]: 10 * size }]);
    }
    let baseMs = 0;
    for (const [title, table] of cases) {
      const ours = medianOf(runOurs(writeTable(table), { algorithm }, RUNS));
      const figures = /** @type {const} */ ([
        "nodes",
        "megabytes",
        "workingMs",
        "readMs",
        "learnMs",
      ]);
      const growth = baseMs ? `${(ours("learnMs") / baseMs).toFixed(1)}×` : "";
      baseMs ||= ours("learnMs");
      printRow([title, ...figures.map(ours).map(whole), growth]);
    }
  }
}
