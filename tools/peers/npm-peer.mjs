// npm-peer.mjs RUNS FILE prints the milliseconds that npm's decision-tree takes in each run.

import { readFileSync } from "node:fs";
import DecisionTree from "decision-tree";

const [runs, path = ""] = process.argv.slice(2);
const [names = [], ...rows] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(","));
const records = rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));

for (let run = 0; run < Number(runs); run += 1) {
  const start = performance.now();
  new DecisionTree(names.at(-1), names.slice(0, -1)).train(records);
  console.log(performance.now() - start);
}
