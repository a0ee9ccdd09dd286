import { defineConfig, type Plugin } from "vite";

/** KaTeX lists each font three times, and every supported browser takes the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: {
    filter: { id: /katex.*\.css$/ },
    handler: (css) => css.replace(/,\s*url\([^)]+\) format\("(?:woff|truetype)"\)/g, ""),
  },
};

export default defineConfig({
  // A project site on GitHub Pages lives under /<repo>/.
  base: "./",
  plugins: [woff2Only],
  worker: { format: "es" },
  build: {
    target: ["chrome103", "firefox114", "safari16.4"],
    // An inlined font would be downloaded even when no formula uses it.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
