import katex from "katex";
import { expect, test } from "vitest";
import { words } from "../../web/solution/math.ts";

const typeset = (text) =>
  katex.renderToString(words(text).tex, { strict: "ignore", output: "mathml" });

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };
const shownText = (text) =>
  typeset(text)
    .replace(/<annotation.*<\/annotation>|<[^>]*>/g, "")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity])
    .replaceAll("\u00a0", " ");

test.each(["age_% & $", "\\alpha{", "#1^~", "<img src=x>", "a--b", "10 ℃ ≠ ㎡", "纹理", "}{"])(
  "%s stays text in a formula",
  (text) => expect(shownText(text)).toBe(text),
);

test("no character can make a formula fail", () => {
  for (let start = 0; start < 0x20000; start += 256) {
    if (start >= 0xd800 && start < 0xe000) continue;
    const block = String.fromCodePoint(...Array.from({ length: 256 }, (_, at) => start + at));
    expect(() => typeset(block), start.toString(16)).not.toThrow();
  }
});
