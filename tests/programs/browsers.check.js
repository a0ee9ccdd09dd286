// The main journey in the other two engines. Their screenshots stay in build/browsers.
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findProgram } from "../../tools/shell.mjs";
import { serveSite } from "../support/browser.js";
import { CASES } from "../support/exportCases.js";
import { startBrowser } from "../support/webdriver.js";

const FOLDER = new URL("../../build/browsers/", import.meta.url);
const SINGLE_FILE = new URL("../../dist/id3-lab.html", import.meta.url).href;
const PROJECT = fileURLToPath(new URL("../projects/version-1.json", import.meta.url));
const ENGINES = [
  ["Firefox", "geckodriver", { "moz:firefoxOptions": { binary: findProgram(["firefox-esr"]) } }],
  ["WebKit", "WebKitWebDriver", {}],
];

const PASTE = `
  const box = document.querySelector("textarea");
  box.value = arguments[0];
  box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));`;
/** Notes each file that the page offers, in place of saving it, and each error. */
const WATCH = `
  const log = document.body.appendChild(document.createElement("samp"));
  log.hidden = true;
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = function () { log.append(this.download); };`;

const buttonWith = (text) => `//button[contains(., "${text}")]`;

describe.each(ENGINES)("%s", (engine, driver, capabilities) => {
  let site;
  let browser;
  beforeAll(async () => {
    mkdirSync(FOLDER, { recursive: true });
    site = await serveSite();
    browser = await startBrowser(driver, capabilities);
    console.log(engine, browser.version);
  });
  afterAll(async () => {
    await browser?.close();
    site.server.close();
  });

  test.each(["site", "single file"])("the %s solves, steps, edits and exports", async (form) => {
    const { click, evaluate, expectText, type } = browser;
    const pick = async (menu, entry) => {
      await click(`//header${buttonWith(menu)}`);
      await click(`//*[@role="dialog"]${buttonWith(entry)}`);
    };
    await browser.open(`${form === "site" ? site.url : SINGLE_FILE}?lang=en`);
    await expectText(".bars tr").toContain("Outlook0.247");
    await evaluate(WATCH);

    // Zhou, section 4.2.1.
    await evaluate(PASTE, CASES.melons.text);
    await pick("Textbook", "Zhou");
    await expectText(".bars tr").toContain("纹理0.381");
    writeFileSync(new URL(`${engine} ${form}.png`, FOLDER), await browser.screenshot());
    await click('//button[@aria-label="Next step"]');
    await expectText(".bars tr").toContain("根蒂0.458");

    for (const [entry, extension] of [
      ["Word", "docx"],
      ["Excel", "xlsx"],
      ["PNG", "png"],
    ]) {
      await pick("Export", entry);
      await expectText("samp").toContain(`好瓜 - decision tree.${extension}`);
    }
    for (const [tab, text] of [
      ["Rules", "IF"],
      ["Evaluate", "17"],
    ]) {
      await click(`//*[@role="tab"][.="${tab}"]`);
      await expectText("[role=tabpanel]").toContain(text);
    }

    await evaluate(PASTE, "sky,walk\nblue,yes\ngrey,no");
    await expectText(".node-title").toBe("sky,yes,no");
    await click('//tr[@aria-rowindex="3"]/td[2]');
    await type('//*[contains(@class, "cell-editor")]', "never");
    await expectText(".node-title").toBe("sky,yes,never");

    await type('//input[@id="table-files"]', PROJECT);
    await expectText(".node-title").toContain("size");
    expect(await evaluate("return errors")).toEqual([]);
  });
});
