import { bundle, compileModule } from "./compile.mjs";
import { useToolchain } from "./toolchain.mjs";

useToolchain();
compileModule();
bundle();
