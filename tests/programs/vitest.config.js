import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/programs/*.check.js"],
    css: true,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
