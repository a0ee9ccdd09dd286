import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

const commandPath = fileURLToPath(new URL("../../lib/cli.js", import.meta.url));

/** Runs the built command, with `input` on its standard input. */
export async function runCommand(args, input = "") {
  const child = spawn(process.execPath, [commandPath, ...args]);
  // A refused command exits without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const [bytes, stderr, status] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    new Promise((resolve) => child.on("close", resolve)),
  ]);
  return { status, bytes, stdout: bytes.toString(), stderr };
}

export async function solvedText(args, input) {
  const { status, stdout, stderr } = await runCommand(["solve", ...args], input);
  expect(status, stderr).toBe(0);
  return stdout;
}

export const solvedJson = async (args, input) =>
  JSON.parse(await solvedText([...args, "--format", "json"], input));

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "id3-lab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
