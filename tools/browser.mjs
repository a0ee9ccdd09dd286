import { announce, findProgram, run } from "./shell.mjs";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Finds or installs Chromium. Tests read its path from ID3_BROWSER; unset means Playwright's. */
export function useBrowser() {
  let browser = process.env.ID3_BROWSER || findProgram(BROWSERS);
  if (!browser && process.getuid?.() === 0 && findProgram(["apt-get"])) {
    announce("Installing Debian's Chromium");
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "fonts-noto-cjk"]);
    browser = findProgram(BROWSERS);
  }
  if (browser) {
    process.env.ID3_BROWSER = browser;
  } else {
    announce("Installing Playwright's Chromium");
    run("playwright-core", ["install", "chromium"]);
  }
}
