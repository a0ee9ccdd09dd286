import { computed, type Signal, signal } from "@preact/signals";
import { tableVersion } from "./table.ts";

const start = computed(() => tableVersion.value?.start);

/** A signal that survives edits of the table, and goes back to `initial` for another table. */
export function signalPerTable<Value>(initial: Value): Signal<Value> {
  const state = signal(initial);
  start.subscribe(() => {
    state.value = initial;
  });
  return state;
}
