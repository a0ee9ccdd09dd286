import { useBrowser } from "./browser.mjs";
import { bundle, compileModule, compileNative } from "./compile.mjs";
import { lint } from "./lint.mjs";
import { announce, run } from "./shell.mjs";
import { useToolchain } from "./toolchain.mjs";

useToolchain();
useBrowser();
compileNative();
compileModule();
bundle();
await lint();

announce("Catch2");
run("ctest", ["--test-dir", "build/native", "--verbose", "--no-tests=error"]);

run("node", ["tools/fuzz.mjs", "--quick"]);

announce("The module in Node, the command, and the page in Chromium");
run("vitest", ["run"]);
