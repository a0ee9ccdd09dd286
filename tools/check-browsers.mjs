import { delimiter, join } from "node:path";
import { bundle, compileModule } from "./compile.mjs";
import { announce, fail, findProgram, run } from "./shell.mjs";
import { ensureEnvironment, useToolchain } from "./toolchain.mjs";

if (!["firefox-esr", "WebKitWebDriver", "xvfb-run"].every((name) => findProgram([name]))) {
  fail("This needs Debian's browsers: sudo apt-get install firefox-esr webkit2gtk-driver xvfb");
}

useToolchain();
const geckodriver = ensureEnvironment("tests/programs/geckodriver.yml", "geckodriver");
process.env.PATH += delimiter + join(geckodriver, "bin");
compileModule();
bundle();

announce("The main journey in Firefox and WebKit. Screenshots go to build/browsers");
const vitest = ["vitest", "run", "--config", "tests/programs/vitest.config.js", "browsers"];
run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1000x24", ...vitest]);
