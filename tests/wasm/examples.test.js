import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exampleInput } from "../../web/examples/catalogue.ts";
import { hasSharedTables, ownTables, sharedTables } from "../support/shared.js";

const cellsOf = (text) =>
  text
    .trim()
    .toLowerCase()
    .split(/\r?\n/)
    .map((line) => line.trim().split(/[,\s]+/));
const cellsIn = (path) => cellsOf(readFileSync(path, "utf8"));

test.each([
  ["weather", "weather.tsv"],
  ["electronics", "all_electronics.csv"],
  ["flu", "flu.txt"],
])("the example %s is the course's %s", (name, file) => {
  expect(cellsOf(exampleInput(name).text)).toEqual(cellsIn(`${ownTables}course/${file}`));
});

test.skipIf(!hasSharedTables).each([
  ["tennis", "text", "playtennis"],
  ["melons", "text", "watermelon_2_0"],
  ["loans", "text", "lihang_loan"],
  ["restaurant", "text", "restaurant"],
  ["lenses", "text", "contact_lenses"],
  ["numericWeather", "text", "weather_numeric"],
  ["numericMelons", "text", "watermelon_3_0"],
  ["melonsWithGaps", "text", "watermelon_2_0_alpha"],
  ["prunedMelons", "text", "watermelon_2_0_train"],
  ["prunedMelons", "validation", "watermelon_2_0_validation"],
  ["borrowers", "text", "tan_loan_default"],
  ["hoursPlayed", "text", "sayad_hours_played"],
])("the example %s has in its %s the values of the book's %s", (name, part, file) => {
  expect(cellsOf(exampleInput(name)[part])).toEqual(cellsIn(`${sharedTables}textbook/${file}.csv`));
});
