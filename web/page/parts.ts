// What the shell is made of. Wrap a new entry in `lazy`, so that the first load does not grow.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Catalogue } from "../locales/index.ts";
import type { IconName } from "./controls/Icon.tsx";
import { LanguageMenu } from "./header/LanguageMenu.tsx";
import { WorkingPanel } from "./working/WorkingPanel.tsx";

interface Part {
  title: (words: Catalogue) => string;
  Content: ComponentType;
}

/** The tabs under the tree. */
export const panels = {
  working: { title: (words) => words.page.working, Content: WorkingPanel },
} satisfies Record<string, Part>;

export const openPanel = signal<keyof typeof panels>("working");

/** The buttons at the end of the header. Each opens its content in a popover. */
export const headerActions: (Part & { icon: IconName })[] = [
  { icon: "globe", title: (words) => words.page.language, Content: LanguageMenu },
];
