import { expect, test } from "vitest";
import { newLab } from "../support/lab.js";

test("four equally likely classes hold two bits", async () => {
  expect((await newLab()).entropy([3, 3, 3, 3])).toBe(2);
});
