import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { announce, root, run } from "./shell.mjs";

/**
 * @param {string} folder
 * @param {string[]} configure The command that configures it.
 */
function buildWithCmake(folder, configure) {
  // CMake remembers absolute paths, so another toolchain or a moved checkout starts afresh.
  const stamp = join(root, folder, "configured-for");
  const paths = `${root}\n${process.env.CONDA_PREFIX}\n`;
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== paths) {
    rmSync(join(root, folder), { recursive: true, force: true });
    const [program = "", ...args] = configure;
    run(program, [...args, "-S", ".", "-B", folder, "-G", "Ninja"]);
    writeFileSync(stamp, paths);
  }
  run("cmake", ["--build", folder, "--parallel", String(availableParallelism())]);
}

export function compileModule() {
  announce("Compiling the core to WebAssembly (the first link takes about two minutes)");
  buildWithCmake("build/wasm", ["emcmake", "cmake", "-DCMAKE_BUILD_TYPE=Release"]);
}

export function compileNative() {
  announce("Compiling the core and its tests with ASan and UBSan");
  buildWithCmake("build/native", [
    "cmake",
    "-DCMAKE_CXX_COMPILER=clang++",
    `-DCMAKE_PREFIX_PATH=${process.env.CONDA_PREFIX}`,
  ]);
}

/** Returns the build's folder. */
export function compileFuzzer() {
  announce("Compiling the reader for libFuzzer");
  buildWithCmake("build/fuzz", ["cmake", "-DCMAKE_CXX_COMPILER=clang++", "-DID3_FUZZ=ON"]);
  return "build/fuzz";
}

export function bundle() {
  announce("Bundling the page into dist/ and the command into lib/");
  run("vite", ["build", "--logLevel", "warn", "--mode", "offline"]);
  run("vite", ["build", "--logLevel", "warn", "--mode", "single-file"]);
  run("vite", ["build", "--logLevel", "warn", "--config", "cli/vite.config.ts"]);
  run("tsc", ["--project", "cli/tsconfig.types.json"]);
}
