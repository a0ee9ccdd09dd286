// KaTeX is a third of the first load, and the working uses a small part of it. This builds it from
// its sources without the rest. Tests run on the same build, so a command that is missing fails them.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ENTRY = fileURLToPath(import.meta.resolve("katex/katex.ts"));

/** Modules of katex/src/functions. */
const UNUSED_COMMANDS = [
  ...["accentunder", "arrow", "cr", "def", "enclose", "environment", "hbox", "href", "html"],
  ...["includegraphics", "math", "overline", "phantom", "pmb", "raisebox", "reflectbox", "rule"],
  ...["smash", "tag", "underline", "vcenter", "verb"],
];
const UNUSED_IMPORT = new RegExp(
  `import "\\./(?:environments/\\w+|functions/(?:${UNUSED_COMMANDS.join("|")}))";`,
  "g",
);
const UNUSED_METRICS =
  /"(?:(?:AMS|Caligraphic|Fraktur|SansSerif|Script|Typewriter)-\w+|Main-Italic|\w+-Bold\w*)": \{[^}]*\}/g;
/** Arrows, braces and wide accents, drawn as paths that stretch. */
const STRETCHY_PATHS = /(?<=export const path: [^=]+= )\{.*?\n\};/s;
const AMS_SYMBOLS = /^defineSymbol\(\w+, ams,.*$/gm;
/** The macros of LaTeX's packages follow those of LaTeX itself. */
const PACKAGE_MACROS = /^\/\/ mathtools\.sty.*/ms;

const CUTS: Record<string, (source: string) => string> = {
  "katex.ts": (source) => source.replace("= __VERSION__", '= ""'),
  "src/functions.ts": (source) => source.replace(UNUSED_IMPORT, ""),
  "src/environments.ts": (source) => source.replace(UNUSED_IMPORT, ""),
  "src/symbols.ts": (source) => source.replace(AMS_SYMBOLS, ""),
  "src/macros.ts": (source) => source.replace(PACKAGE_MACROS, ""),
  "src/svgGeometry.ts": (source) => source.replace(STRETCHY_PATHS, "{};"),
  "src/fontMetricsData.js": (source) =>
    source.replace(UNUSED_METRICS, (entry) => entry.replace(/\{[^}]*/, "{")),
};

export const leanKatex: Plugin = {
  name: "lean-katex",
  enforce: "pre",
  resolveId: { filter: { id: /^katex$/ }, handler: () => ENTRY },
  load: {
    filter: { id: /\/node_modules\/katex\// },
    handler(id) {
      const cut = CUTS[id.replace(/.*\/node_modules\/katex\//, "")];
      return cut?.(readFileSync(id, "utf8"));
    },
  },
};
