// A version of the table is where it came from and the edits made since. The worker holds one
// version. Any other is made again from its start, which is how undo, cancel and recovery work.
import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { TableInfo } from "../../wasm/lab.ts";
import type { Origin, Source } from "../input/load.ts";
import { deaths, lab, stopWorker, tables, WorkerStopped } from "../worker/client.ts";
import type { Edit, Start } from "../worker/tables.ts";
import { settings } from "./settings.ts";

export interface Version {
  start: Start;
  edits: readonly Edit[];
  origin?: Origin;
  /** The name of its file or example. */
  name?: string;
  /** The text in the paste box, for as long as the cells are what that text says. */
  typed?: string;
  validationText: string;
}

/** A table that keeps killing the worker is not loaded for ever. */
const MOST_RECOVERIES = 3;
const LARGE_FILE_BYTES = 2 ** 20;

export const shown = signal<{ version: Version; info: TableInfo }>();
/** How much of a large file has been read, from 0 to 1. */
export const readShare = signal<number>();
/** Set when the worker has died: whether the table is back. */
export const crash = signal<"recovering" | "recovered" | "lost">();

const changeCount = signal(0);
/** While true, the worker's table may not be the one that `tableInfo` describes. */
export const isTableChanging = computed(() => changeCount.value > 0);

let held: Version | undefined;
let queue: Promise<unknown> = Promise.resolve();
let recoveries = 0;

/** Runs after every task asked for before it, so that it sees one whole version. */
function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

export function changeInTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  changeCount.value = changeCount.peek() + 1;
  return inTurn(task).finally(() => changeCount.value--);
}

const leadsTo = (from: Version, to: Version) =>
  from.start === to.start && from.edits.every((edit, index) => edit === to.edits[index]);

const sizeOf = (source: Source) => ("file" in source ? source.file.size : 0);

async function build(version: Version) {
  const base = held && leadsTo(held, version) ? held : undefined;
  const start = base ? undefined : version.start;
  const isLarge = start && "source" in start && sizeOf(start.source) > LARGE_FILE_BYTES;
  let isReading = true;
  // Reports come by a channel of their own, so one may arrive after the result.
  const report = (share: number) => {
    if (isReading) readShare.value = share;
  };
  if (isLarge) report(0);
  held = undefined;
  try {
    const edits = version.edits.slice(base?.edits.length);
    const built = await tables.build(start, edits, isLarge ? proxy(report) : undefined);
    held = version;
    return built;
  } finally {
    isReading = false;
    readShare.value = undefined;
  }
}

/** Puts the shown version back into the worker, unless it is still there. */
async function restoreShown() {
  const version = shown.peek()?.version;
  if (version && !held) shown.value = { version, info: (await build(version)).info };
}

/** Runs a task that needs the whole of the shown table in the worker, as saving it does. */
export function withShownTable<Result>(task: () => Promise<Result>): Promise<Result> {
  return inTurn(() => restoreShown().then(task));
}

/** Gives the worker this version. If that fails, the worker has the shown one again. */
export async function tryVersion(version: Version) {
  const before = held;
  try {
    const built = await build(version);
    recoveries = 0;
    return built;
  } catch (error) {
    if (error instanceof WorkerStopped) throw error;
    if ((await lab.tableInfo("main")).revision === shown.peek()?.info.revision) held = before;
    await restoreShown();
    throw error;
  }
}

/** Interrupts whatever the worker is doing. The next change starts from nothing. */
export function abandonWorker() {
  stopWorker();
  held = undefined;
}

export async function recover() {
  crash.value = "recovering";
  try {
    await changeInTurn(restoreShown);
    crash.value = "recovered";
  } catch (error) {
    if (!(error instanceof WorkerStopped)) crash.value = "lost";
  }
}

deaths.subscribe((count) => {
  if (count === 0) return;
  held = undefined;
  if (shown.peek() && recoveries++ < MOST_RECOVERIES) recover();
  else crash.value = "lost";
});

// After a loss, other settings may need less memory.
settings.subscribe(() => {
  if (recoveries > MOST_RECOVERIES && !held) recover();
});
