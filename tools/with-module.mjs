// Builds the module, then runs a script that imports it. The toolchain's Node can read TypeScript.

import { spawnSync } from "node:child_process";
import { compileModule } from "./compile.mjs";
import { root } from "./shell.mjs";
import { useToolchain } from "./toolchain.mjs";

useToolchain();
compileModule();
const { status } = spawnSync("node", process.argv.slice(2), { cwd: root, stdio: "inherit" });
process.exitCode = status ?? 1;
