// The user's table: every way to change it, each of them one step that can be undone.
import { batch, computed, signal } from "@preact/signals";
import type { Override } from "../../wasm/lab.ts";
import type { Settings } from "../settings/settings.ts";
import { WorkerStopped } from "../worker/client.ts";
import type { ColumnChanges, Edit, Start } from "../worker/tables.ts";
import { overrides, settings } from "./settings.ts";
import {
  abandonWorker,
  changeInTurn,
  crash,
  shown,
  tryVersion,
  type Version,
} from "./tableVersions.ts";

export { isTableChanging } from "./tableVersions.ts";
export type { Edit };

/** What a step replaces along with the table. */
interface Setup {
  settings?: Settings;
  overrides?: Override[];
}

interface Step {
  version: Version;
  setup: Setup;
}

export interface LoadOptions extends Setup {
  name?: string;
  /** Validation rows, as text. */
  validation?: string;
  /** Made as soon as the table is read. */
  edits?: Edit[];
  /** The text in the paste box, if that is where the table comes from. */
  typed?: string;
  /** Successive changes with the same object here, such as keystrokes, are undone together. */
  gesture?: object;
}

export type Input = Pick<Version, "start" | "name" | "typed">;

const MOST_STEPS = 200;

const history = signal<Record<"past" | "future", Step[]>>({ past: [], future: [] });
let lastGesture: object | undefined;

/** A new object after every change of the table or of its validation rows. */
export const tableInfo = computed(() => shown.value?.info);
export const tableVersion = computed(() => shown.value?.version);
export const validationText = computed(() => tableVersion.value?.validationText ?? "");
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
/** Why the last change was refused, and the input if it was a new table. */
export const tableFailure = signal<{ error: unknown } & Partial<Input>>();

/** Adds what only the worker could know: how a file was opened, and what a project holds. */
async function prepare(step: Step, isNew: boolean) {
  const { info, opened } = await tryVersion(step.version);
  if (!isNew || !opened) return { ...step, info };
  const { project, ...origin } = opened;
  const { settings, overrides, ...details } = project ?? step.setup;
  return { info, version: { ...step.version, origin, ...details }, setup: { settings, overrides } };
}

/** Makes the step the present. `record` is given the step that leads back. */
async function take(step: Step, isNew: boolean, record: (back?: Step) => void) {
  const { info, version, setup } = await prepare(step, isNew);
  const before = tableVersion.peek();
  const replaced = {
    settings: setup.settings && settings.peek(),
    overrides: setup.overrides && overrides.peek(),
  };
  batch(() => {
    shown.value = { version, info };
    if (setup.settings) settings.value = setup.settings;
    if (setup.overrides) overrides.value = setup.overrides;
    // Refused text stays in the paste box, and its message with it, while the old table is edited.
    const isNewTable = version.start !== before?.start;
    if (isNewTable || !tableFailure.peek()?.typed) tableFailure.value = undefined;
    crash.value = undefined;
    record(before && { version: before, setup: replaced });
  });
}

function advance(step: Step, gesture?: object) {
  return take(step, step.version.start !== tableVersion.peek()?.start, (back) => {
    const { past } = history.peek();
    const isNewStep = back && (!gesture || gesture !== lastGesture);
    history.value = { past: isNewStep ? [...past, back].slice(-MOST_STEPS) : past, future: [] };
    lastGesture = gesture;
  });
}

/** Resolves to whether the change was made. If not, the table panel says why. */
async function reported(change: Promise<void>, input?: Input) {
  try {
    await change;
    return true;
  } catch (error) {
    if (!(error instanceof WorkerStopped)) tableFailure.value = { error, ...input };
    return false;
  }
}

function replaceTable(start: Start, options: LoadOptions = {}): Promise<void> {
  const { name, typed, validation = "", gesture, settings, overrides = [] } = options;
  const edits = [...(options.edits ?? [])];
  if (validation) edits.push(["setValidation", validation]);
  const version = { start, edits, name, typed, validationText: validation };
  return changeInTurn(() => advance({ version, setup: { settings, overrides } }, gesture));
}

/** The old table's overrides and validation rows go with it. */
export const openTable = (start: Start, options: LoadOptions = {}) =>
  reported(replaceTable(start, options), { start, name: options.name, typed: options.typed });

export const loadText = (text: string, options?: LoadOptions) =>
  openTable({ source: { text }, options: {} }, options);

function amend(edits: Edit[], changes: Partial<Version>, gesture?: object) {
  return changeInTurn(async () => {
    const before = tableVersion.peek();
    if (!before) return;
    const version = { ...before, ...changes, edits: [...before.edits, ...edits] };
    await advance({ version, setup: {} }, gesture);
  });
}

/** All of the edits or none, as one step: `editTable([["insertRows", rowCount, [cells]]])`. */
export function editTable(edits: Edit[], gesture?: object) {
  const keepsCells = edits.every(([name]) => name === "changeColumn" || name === "predictLastRow");
  return reported(amend(edits, keepsCells ? {} : { typed: undefined }, gesture));
}

/** Rejects if the rows are refused. An empty text removes them. */
export const setValidation = (text: string, gesture?: object) =>
  amend([["setValidation", text]], { validationText: text }, gesture);

function travel(from: "past" | "future", to: "past" | "future") {
  const change = changeInTurn(async () => {
    const steps = history.peek();
    const step = steps[from].at(-1);
    if (!step) return;
    await take(step, false, (back) => {
      history.value = { ...steps, [from]: steps[from].slice(0, -1), [to]: [...steps[to], back] };
      lastGesture = undefined;
    });
  });
  return reported(change);
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** Stops the worker, and gives a new one the present table, with this setup if there is one. */
export function interrupt(setup: Setup = {}) {
  abandonWorker();
  const change = changeInTurn(async () => {
    const version = tableVersion.peek();
    if (version) await take({ version, setup }, false, () => {});
  });
  return reported(change);
}

export const changeColumn = (name: string, changes: ColumnChanges) =>
  editTable([["changeColumn", name, changes]]);
