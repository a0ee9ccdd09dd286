import { computed, signal } from "@preact/signals";

/** The name of the tab that is open under the tree: one of `panels` in page/parts.ts. */
export const openPanel = signal("working");

/** Only the working goes step by step. The other tabs use the finished tree. */
export const isStepping = computed(() => openPanel.value === "working");

/** While this tab is open, the answers are hidden. */
export const PRACTICE_PANEL = "practise";

/** Whether the tree and the working fill the screen, in type for the back row. */
export const isPresenting = signal(false);

export type WorkingView = "thisStep" | "wholeSolution" | "summary" | "compare";

export const workingView = signal<WorkingView>("thisStep");

/** Leaves a view that has no place for one node's working. */
export function makeRoomForNode() {
  if (workingView.peek() !== "wholeSolution") workingView.value = "thisStep";
}

export function showWorking() {
  openPanel.value = "working";
  makeRoomForNode();
}
