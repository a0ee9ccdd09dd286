import { expect, test } from "vitest";
import { useSite } from "../support/browser.js";
import { enterTable, expectTree, openSolved, pick } from "../support/page.js";
import {
  button,
  cell,
  drop,
  expectGrid,
  PETS,
  PETS_TREE,
  panel,
  paste,
  treeFor,
} from "../support/table.js";

const site = useSite();

/** More rows than one element of the page could be tall. */
const ROWS = 400_000;
const LONG = `sky,walk\n${"blue,yes\ngrey,no\n".repeat(ROWS / 2 - 1)}blue,yes\nred,no`;

test("a huge paste skips the text box, says it is not kept, and scrolls to its last row", async () => {
  const page = await openSolved(site);
  const box = page.locator("textarea").first();
  await box.click();
  await paste(page, LONG);
  await expectTree(page, { sky: { blue: "yes", grey: "no", red: "no" } });
  expect(await box.inputValue()).toBe("");
  await panel(page).getByText("too large to keep across a reload").waitFor();

  await page.locator(".grid").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  const last = cell(page, ROWS, 1);
  await expect.poll(() => last.textContent()).toBe("red");
  const [inner, outer] = [await last.boundingBox(), await page.locator(".grid").boundingBox()];
  expect(inner.y).toBeGreaterThan(outer.y);
  expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
});

test("reading a large file shows progress, and can be cancelled", async () => {
  const page = await openSolved(site);
  await enterTable(page, PETS, "pet");
  // The disk never answers, so the reading lasts until it is called off.
  await page.workers()[0].evaluate(() => {
    Blob.prototype.arrayBuffer = () => new Promise(() => {});
  });
  await drop(page, "long.csv", LONG);
  await page.getByRole("progressbar", { name: "Reading the table" }).waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  await expectGrid(page, PETS);
  await expectTree(page, PETS_TREE);
});

const DEATHS = {
  "is ended by the system": () => setTimeout(() => self.close()),
  "runs out of memory": () => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new RangeError("Out of memory"));
  },
};

test.each(Object.keys(DEATHS))("a worker that %s is replaced, and nothing is lost", async (how) => {
  const page = await openSolved(site);
  await enterTable(page, PETS, "pet");
  await pick(page, "Algorithm", "CART");
  await cell(page, 1, 3).click();
  await page.keyboard.type("wolf");
  const edited = PETS.replace("dog", "wolf");
  await page.getByRole("tree").getByText("wolf", { exact: true }).waitFor();

  await page.workers()[0].evaluate(DEATHS[how]);
  if (how === "runs out of memory") await drop(page, "long.csv", LONG);
  await page.getByText("Your table and settings have been restored").waitFor();
  await expectGrid(page, edited);
  await treeFor(page, "pet");
  await page.getByRole("banner").getByRole("button", { name: "CART" }).waitFor();
  await button(page, "Undo").click();
  await expectGrid(page, PETS);
});
