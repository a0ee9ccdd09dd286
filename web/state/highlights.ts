// What the panels ask the drawing and the grid to light, mark or hide. A panel clears what it set.
import { computed, effect, signal } from "@preact/signals";
import type { Focus } from "../solution/document.ts";
import { openPanel, PRACTICE_PANEL } from "./panel.ts";
import { place } from "./steps.ts";
import { liveTree, type Tree, tree } from "./tree.ts";

/** The term being pointed at. */
export const focus = signal<Focus>();

/** Nodes of the pruned tree whose paths from the root are lit, as for a prediction or a rule. */
export const litPaths = signal<readonly number[]>([]);

/** Rows for the grid to light in place of a node's, as for a rule or a cell of a confusion matrix. */
export const pointedRows = signal<ArrayLike<number>>();

/** Nodes to be marked as new or changed. */
export const markedNodes = signal<ReadonlySet<number>>(new Set());

/** The nodes of a tree that a student has worked out. */
export const practised = signal<{ tree: Tree; nodes: ReadonlySet<number> }>();

const NO_NODES: ReadonlySet<number> = new Set();

/**
 * While set, the answers are hidden: only these nodes show their test or class and their counts.
 * The root, and the children of these nodes, are drawn as questions. It follows the open tab, so
 * that nothing shows while the tab's code is still on its way.
 */
export const solvedNodes = computed(() => {
  if (openPanel.value !== PRACTICE_PANEL) return undefined;
  return practised.value && practised.value.tree === tree.value ? practised.value.nodes : NO_NODES;
});

export const columnOf = (attribute: string | undefined) =>
  tree.value?.summary.attributes.find(({ name }) => name === attribute)?.column;

/** The rows for the grid to light: those pointed at, or else the selected node's, by its branches. */
export const litRows = computed((): Focus | undefined => {
  if (!liveTree.value || !place.value) return undefined;
  // The selected node's rows would pass for those of the lit path.
  if (litPaths.value.length > 0) return focus.value;
  const { node, attribute } = place.value;
  return focus.value ?? { node, column: solvedNodes.value ? undefined : columnOf(attribute) };
});

// What was pointed at is gone once the working moves on.
effect(() => {
  place.value;
  focus.value = undefined;
});
