// What the page opens with, and where its table and settings are kept for a reload.
import { batch, computed, effect, signal } from "@preact/signals";
import { hasProjectLink, isEmbedded, siteAddress } from "../project/address.ts";
import { readOwn, readVisit, storeOwn, storeVisit } from "../project/storage.ts";
import { tables, WorkerStopped } from "../worker/client.ts";
import { openExample } from "./example.ts";
import { oneAtATime } from "./oneAtATime.ts";
import { openPanel } from "./panel.ts";
import { overrides, settings } from "./settings.ts";
import { isReplaying, step } from "./steps.ts";
import { openTable, tableFailure, tableInfo, tableVersion } from "./table.ts";
import { withShownTable } from "./tableVersions.ts";

/** Browsers give all the sites of an origin about five million characters between them. */
const MOST_KEPT_CELLS = 200_000;
const MOST_KEPT_BYTES = 2_500_000;
/** A larger table waits longer to be stored, so that storing it does not hold up its tree. */
const CELLS_PER_MS_OF_WAIT = 200;

/** Whether the table came by a link, and the user has one of their own to go back to. */
export const isVisiting = signal(false);
/** Why a reload would not bring back what is on the page. */
export const notKept = signal<"tooLarge" | "noStorage">();

const content = computed(() => [tableVersion.value, settings.value, overrides.value]);
/** What has only been opened is not stored: another tab may have stored something since. */
const asOpened = signal<unknown>();
/** The fragment that the table came from, until the table is the user's own. */
let visitedLink: string | undefined;
let arrival: Promise<unknown> = Promise.resolve();

/** Input waits for this, or the opening table could arrive later and replace it. */
export const whenOpened = () => arrival;

export function projectFile({ withTyped = true } = {}): Promise<Blob> {
  return withShownTable(() => {
    const { name, typed, validationText } = tableVersion.peek() ?? {};
    const details = { name, settings: settings.peek(), overrides: overrides.peek() };
    return tables.project(withTyped ? { ...details, typed } : details, Boolean(validationText));
  });
}

/** Resolves to the reason if the project is refused. */
async function openProject(project: Blob): Promise<unknown> {
  const isOpen = await openTable({ project });
  return isOpen ? undefined : (tableFailure.peek()?.error ?? new WorkerStopped());
}

async function openLink(fragment: string): Promise<unknown> {
  const { project, place } = await (await import("../project/link.ts")).readLink(fragment);
  const changed = isEmbedded ? undefined : readVisit(fragment);
  const panel = openPanel.peek();
  // First, so that an exercise does not show its answers for a moment.
  openPanel.value = (!isEmbedded && place.tab) || "working";
  const problem = await openProject(changed ? new Blob([changed]) : project);
  batch(() => {
    if (problem) openPanel.value = panel;
    if (problem || changed) return;
    step.value = (place.step ?? 1) - 1;
    isReplaying.value = place.isReplaying ?? false;
  });
  return problem;
}

async function openOwn(): Promise<unknown> {
  const own = isEmbedded ? undefined : readOwn();
  const problem = own && (await openProject(new Blob([own])));
  if (!own || problem) await openExample("weather");
  return problem;
}

function visit(link: string | undefined) {
  visitedLink = link;
  isVisiting.value = Boolean(link && !isEmbedded && readOwn());
}

async function openAddress() {
  const link = hasProjectLink() ? location.hash : undefined;
  const linkProblem = link && (await openLink(link).catch((error) => error));
  if (link && !linkProblem) {
    visit(link);
    return;
  }
  // A bad link leaves a table that is on the page where it is.
  const staysAsItIs = link && (isEmbedded || tableInfo.peek());
  const ownProblem = staysAsItIs ? undefined : await openOwn();
  if (!staysAsItIs) visit(undefined);
  const error = linkProblem || ownProblem;
  if (error && !(error instanceof WorkerStopped)) tableFailure.value = { error };
}

function arrive() {
  arrival = arrival.then(async () => {
    asOpened.value = undefined;
    await openAddress().catch((error) => {
      tableFailure.value = { error };
    });
    asOpened.value = content.peek();
  });
}

function leaveLink() {
  if (hasProjectLink()) history.replaceState(null, "", siteAddress());
  visit(undefined);
}

function store(project: string): boolean {
  // Asked again, since another tab may have stored a table meanwhile.
  visit(visitedLink);
  if (visitedLink && isVisiting.peek()) return storeVisit(visitedLink, project);
  const isStored = storeOwn(project);
  if (isStored) leaveLink();
  return isStored;
}

const keep = oneAtATime(async () => {
  const { rowCount = 0, columns = [] } = tableInfo.peek() ?? {};
  const cells = rowCount * columns.length;
  if (cells > MOST_KEPT_CELLS) {
    notKept.value = "tooLarge";
    return;
  }
  await new Promise((resolve) => setTimeout(resolve, cells / CELLS_PER_MS_OF_WAIT));
  const wanted = content.peek();
  const file = await projectFile().catch(() => undefined);
  const text = file && file.size <= MOST_KEPT_BYTES ? await file.text() : undefined;
  if (!file || wanted !== content.peek() || !asOpened.peek()) return;
  if (!text) notKept.value = "tooLarge";
  else notKept.value = store(text) ? undefined : "noStorage";
});

/** Leaves the link's table for the user's own. The browser's Back button returns to it. */
export function endVisit() {
  history.pushState(null, "", siteAddress());
  arrive();
}

/** Makes the link's table the user's own. */
export function adoptVisit() {
  leaveLink();
  keep();
}

export function startProject() {
  arrive();
  addEventListener("hashchange", () => {
    if (hasProjectLink() || visitedLink) arrive();
  });
  if (isEmbedded) return;
  effect(() => {
    if (!asOpened.value) notKept.value = undefined;
    else if (tableInfo.value && content.value !== asOpened.value) keep();
  });
}
