import { readFileSync } from "node:fs";
import { createLab } from "../wasm/lab.ts";

// The bundler puts the module beside this code, in lib/.
const wasmBinary = readFileSync(new URL("id3.wasm", import.meta.url));

export const newLab = () => createLab(wasmBinary);
