import { readFileSync } from "node:fs";
import { createLab } from "../../wasm/lab.ts";

const wasmBinary = readFileSync(new URL("../../build/wasm/id3.wasm", import.meta.url));

export const newLab = () => createLab(wasmBinary);
