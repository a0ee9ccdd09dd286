import { defineConfig } from "vitest/config";
import { leanKatex } from "./tools/vite/leanKatex.ts";

export default defineConfig({
  plugins: [leanKatex],
  test: {
    server: { deps: { inline: [/katex\/(?!src\/unicode\w+\.js)/] } },
    include: ["tests/**/*.test.js"],
    // Generous on purpose: these only catch a hang. Speed is the benchmarks' business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
