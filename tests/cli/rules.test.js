import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solvedJson, solvedText, temporaryFolder } from "../support/command.js";
import { ownTables } from "../support/shared.js";

test.each([
  ["en", "R3: IF Outlook = Overcast THEN play = yes"],
  ["zh-Hans", "Outlook = Overcast"],
])("--format rules writes a line for each leaf, in %s", async (lang, third) => {
  const args = [`${ownTables}course/weather.tsv`, "--format", "rules", "--lang", lang];
  const lines = (await solvedText(args)).trimEnd().split("\n");
  expect(lines).toHaveLength(5);
  expect(lines[2]).toContain(third);
  expect(lines[2]).toContain("4/14 = 0.286");
});

test("--test gives a regression tree's RMSE and MAE, over the rows that have a number", async () => {
  const file = join(temporaryFolder(), "test.csv");
  writeFileSync(file, "hours,sky\n18,sun\n11,sun\n40,rain\n52,rain\n?,rain\n");
  const [args, table] = [["-", "--test", file], "sky,hours\nsun,10\nsun,20\nrain,40\n"];
  // The errors are 3, −4, 0 and 12.
  expect((await solvedJson(args, table)).test).toMatchObject({
    predictions: [15, 15, 40, 40, 40],
    rmse: 6.5,
    mae: 4.75,
  });
  expect(await solvedText(args, table)).toMatch(/RMSE[^M]*6\.500\s+MAE[^M]*4\.750/);
});
