// What `--format` can write. Load a large renderer with `import()`, to keep the start quick.

import { jsonText, summaryLine } from "./report.ts";
import type { Solved } from "./solve.ts";
import { solutionText } from "./text/text.ts";
import type { Format } from "./types.ts";

/** A generator gives a long text in pieces. */
export type Output = string | Uint8Array | Generator<string>;

interface Renderer {
  render: (solved: Solved) => Output | Promise<Output>;
  /** Otherwise the command prints the reader's notes on standard error. */
  holdsNotes?: boolean;
  /** Kept off the terminal. */
  isBinary?: boolean;
}

export const FORMATS: Record<Format, Renderer> = {
  text: { render: solutionText, holdsNotes: true },
  json: { render: jsonText, holdsNotes: true },
  summary: { render: summaryLine },
};
