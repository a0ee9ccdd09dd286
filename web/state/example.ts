import { computed, signal } from "@preact/signals";
import type { ExampleName } from "../examples/catalogue.ts";
import { words } from "./language.ts";
import { loadText, tableInfo } from "./table.ts";

const opened = signal<{ name: ExampleName; table: unknown }>();

/** The example on the page, until its table is changed. */
export const openedExample = computed(() =>
  opened.value?.table === tableInfo.value ? opened.value?.name : undefined,
);

export async function openExample(name: ExampleName) {
  const { exampleInput } = await import("../examples/catalogue.ts");
  const { text, ...extras } = exampleInput(name, words.value);
  const before = tableInfo.value;
  await loadText(text, { name: words.value.examples[name].title, ...extras });
  if (tableInfo.value !== before) opened.value = { name, table: tableInfo.value };
}
