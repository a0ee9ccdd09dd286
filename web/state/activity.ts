// Work that takes long enough to be shown, and how to call it off.
import { computed, effect, signal } from "@preact/signals";
import { DEFAULT_SETTINGS } from "../settings/settings.ts";
import { canUndo, interrupt, isTableChanging, tableInfo, undo } from "./table.ts";
import { abandonWorker, readShare } from "./tableVersions.ts";
import { isGrowing, tree } from "./tree.ts";

const NOTICEABLE_MS = 400;

const isBusy = computed(
  () =>
    readShare.value !== undefined ||
    (tableInfo.value !== undefined && (isTableChanging.value || isGrowing.value)),
);
const isSlow = signal(false);

effect(() => {
  if (!isBusy.value) {
    isSlow.value = false;
    return;
  }
  const timer = setTimeout(() => {
    isSlow.value = true;
  }, NOTICEABLE_MS);
  return () => clearTimeout(timer);
});

effect(() => {
  if (readShare.value !== undefined) isSlow.value = true;
});

export const activity = computed(() => {
  if (!isSlow.value) return undefined;
  return isTableChanging.value ? "reading" : "growing";
});

/** Goes back to the table and the settings from before the slow work was asked for. */
export function cancel() {
  if (isTableChanging.peek()) return interrupt();
  const before = tree.peek();
  if (before?.table !== tableInfo.peek() && canUndo.peek()) {
    abandonWorker();
    return undo();
  }
  return interrupt({
    settings: before?.settings ?? DEFAULT_SETTINGS,
    overrides: before?.overrides ?? [],
  });
}
