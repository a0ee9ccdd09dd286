import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, temporaryFolder } from "../support/command.js";
import { ownTables } from "../support/shared.js";

const WEATHER = `${ownTables}course/weather.tsv`;

test.each([
  [["solve"], "id3-lab solve FILE"],
  [["solve", "absent.csv"], "absent.csv"],
  [["solve", ownTables], "folder"],
  [["solve", "-"], "nothing to read"],
  [["solve", WEATHER, "--colour"], "--colour"],
  [["solve", WEATHER, "--target"], "--target"],
  [["solve", WEATHER, "--format", "pdf"], "markdown"],
  [["solve", WEATHER, "--algorithm", "c5"], "c45"],
  [["solve", WEATHER, "--preset", "bishop"], "mitchell"],
  [["solve", WEATHER, "--lang", "fr"], "zh-Hans"],
  [["solve", WEATHER, "--encoding", "klingon"], "klingon"],
  [["solve", WEATHER, "--target", "rain"], "rain"],
  [["solve", WEATHER, "--target", "0"], "0"],
  [["solve", WEATHER, "--ignore", "windy,rain"], "rain"],
  [["solve", WEATHER, "--max-depth", "1.5"], "whole number"],
  [["solve", WEATHER, "--leaf", "99"], "99"],
  [["solve", WEATHER, "--pruner", "validationAfter"], "validation rows"],
  [["solve", WEATHER, "--test", `${ownTables}edge/xor.csv`], "Outlook"],
  [["--port", "eighty"], "--port"],
])("%j exits 1 with one message, which names %j", async (args, cause) => {
  const { status, stdout, stderr } = await runCommand(args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("--output never overwrites the table", async () => {
  const file = join(temporaryFolder(), "weather.tsv");
  copyFileSync(WEATHER, file);
  expect((await runCommand(["solve", file, "--output", file])).status).toBe(1);
  expect(readFileSync(file)).toEqual(readFileSync(WEATHER));
});

test("a refused table leaves no output file", async () => {
  const file = join(temporaryFolder(), "tree.svg");
  await runCommand(["solve", `${ownTables}edge/short_row.csv`, "--format", "svg", "-o", file]);
  expect(existsSync(file)).toBe(false);
});
