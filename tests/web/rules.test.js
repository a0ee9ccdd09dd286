import { expect, test } from "vitest";
import { accessibilityFaults, PHONE, sidewaysScroll, useSite } from "../support/browser.js";
import { alternatingTable, enterTable, openSolved } from "../support/page.js";
import { nodesThatAre, openTab } from "../support/using.js";

const site = useSite();

test("pointing at a rule lights its path and its rows, and a press keeps them lit", async () => {
  const page = await openSolved(site);
  const panel = await openTab(page, "Rules");
  const litRows = () => page.locator(".grid tr.lit .row-number").allTextContents();
  await panel.getByRole("button", { name: /^R2/ }).hover();
  await expect.poll(() => nodesThatAre(page, "lit")).toEqual(["Outlook", "humidity", "yes"]);
  await expect.poll(litRows).toEqual(["9", "11"]);
  await panel.getByRole("button", { name: /^R5/ }).click();
  await page.mouse.move(0, 0);
  await expect.poll(() => nodesThatAre(page, "lit")).toEqual(["Outlook", "windy", "no"]);
  await expect.poll(litRows).toEqual(["6", "14"]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("each class is a disjunction of its rules, and the tree is copied as a function", async () => {
  const page = await openSolved(site, { permissions: ["clipboard-read", "clipboard-write"] });
  const panel = await openTab(page, "Rules");
  await panel.press("By class");
  await expect
    .poll(async () =>
      (await panel.locator(".disjunction").first().innerText()).replace(/\s+/g, " "),
    )
    .toBe(
      "play = no IF Outlook = Sunny AND humidity = high R1 OR Outlook = Rainy AND windy = TRUE R5",
    );
  await panel.press("As code");
  await panel.getByText("def predict(row):").waitFor();
  await panel.getByLabel("Programming language").selectOption({ label: "JavaScript" });
  await panel.getByText("function predict(row)").waitFor();
  await panel.press("Copy the function");
  await panel.getByText("Copied").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const predict = new Function(`${code}; return predict;`)();
  expect(predict({ Outlook: "Sunny", humidity: "high" })).toBe("no");
});

test("many rules come a page at a time, and every view fits a phone", async () => {
  const page = await openSolved(site, { ...PHONE, colorScheme: "dark" });
  await enterTable(page, alternatingTable(45), "side");
  const panel = await openTab(page, "Rules");
  await panel.press("Next page");
  await panel.getByRole("button", { name: /^R21 IF 20 < x ≤ 21 THEN side = even/ }).waitFor();
  for (const [view, shown] of [
    ["By path", ".rule"],
    ["By class", ".disjunction"],
    ["As code", ".code"],
  ]) {
    await panel.press(view);
    await panel.locator(shown).first().waitFor();
    expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  }
});
