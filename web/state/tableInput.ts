// The ways in which a table comes in: typed, pasted, dropped or picked, or read again another way.
import { batch, computed, effect, signal } from "@preact/signals";
import { sourceOfClipboard } from "../input/clipboard.ts";
import { sourceOfFiles } from "../input/files.ts";
import { gridText } from "../input/grid.ts";
import type { ReadOptions } from "../input/load.ts";
import type { Edit, Reading, Start } from "../worker/tables.ts";
import { oneAtATime } from "./oneAtATime.ts";
import { showWorking } from "./panel.ts";
import { whenOpened } from "./project.ts";
import { overrides } from "./settings.ts";
import {
  type Input,
  type LoadOptions,
  openTable,
  tableFailure,
  tableInfo,
  tableVersion,
  undo,
  validationText,
} from "./table.ts";

/** A text box takes too long to lay out more than this. */
export const LONGEST_BOX_TEXT = 50_000;
const LARGEST_COPIED_FILE = 16 * 2 ** 20;
const PAUSE_MS = 1200;
const PROJECT_START = /^\s*\{\s*"format"\s*:\s*"id3-lab"/;

/** What the paste box shows: the text of the table, or text that was refused. */
export const boxText = signal("");

const start = computed(() => tableVersion.value?.start);
const typed = computed(() => tableVersion.value?.typed ?? "");
/** While the box's text is on its way, a table that arrives is an older one. */
let textsOnTheirWay = 0;
/** Whether the table was read from the box's text, or from that text before a correction. */
let isBoxRead = false;

effect(() => {
  start.value;
  const text = typed.value;
  if (textsOnTheirWay > 0) return;
  boxText.value = text;
  isBoxRead = text !== "";
});

async function showAndRead(text: string, read: () => Promise<unknown>) {
  boxText.value = text;
  showWorking();
  textsOnTheirWay++;
  await whenOpened();
  await read();
  textsOnTheirWay--;
}

export async function openInput(from: Start, options?: LoadOptions) {
  await whenOpened();
  await openTable(from, options);
}

export const readingOf = (input: Partial<Input> | undefined): Reading | undefined =>
  input?.start && "source" in input.start ? input.start : undefined;

/** What the user has chosen about the columns. In a stored project, that is everything. */
function columnChoices(): Edit[] {
  const version = tableVersion.peek();
  if (!version) return [];
  if (!("project" in version.start))
    return version.edits.filter(([kind]) => kind === "changeColumn");
  return (tableInfo.peek()?.columns ?? []).map(({ name, ...column }) => {
    const { role, type, missing, mergeSpellings, decimalComma } = column;
    return ["changeColumn", name, { role, type, missing, mergeSpellings, decimalComma }];
  });
}

/** What stays when the same table is read once more. */
const carriedOver = (): LoadOptions => ({
  edits: columnChoices(),
  validation: validationText.peek(),
  overrides: overrides.peek(),
});

/** A row that is half typed is no mistake yet, so a refusal is shown only after a pause. */
export const isMidTyping = signal(false);
let pause: ReturnType<typeof setTimeout> | undefined;

function noteTyping(isByKeys: boolean) {
  isMidTyping.value = isByKeys;
  clearTimeout(pause);
  pause = setTimeout(() => {
    isMidTyping.value = false;
  }, PAUSE_MS);
}

let typing: { gesture: object; isCorrection: boolean } | undefined;

const readBox = oneAtATime(async () => {
  const [text, change] = [boxText.peek(), typing];
  typing = undefined;
  if (!change) return;
  if (!text.trim()) {
    tableFailure.value = undefined;
    return;
  }
  const isSameTable = change.isCorrection && isBoxRead;
  const options = (isSameTable && readingOf(tableVersion.peek())?.options) || {};
  const kept = isSameTable ? carriedOver() : {};
  const isRead = await openTable(
    { source: { text }, options },
    { ...kept, typed: text, gesture: change.gesture },
  );
  isBoxRead ||= isRead;
});

/** Changes with one `gesture` are undone together. A correction keeps the choices made so far. */
export function typeText(text: string, gesture: object, isCorrection: boolean) {
  if (text.length > LONGEST_BOX_TEXT || PROJECT_START.test(text)) return pasteText(text);
  typing = { gesture, isCorrection: isCorrection && typing?.isCorrection !== false };
  if (!isCorrection) isBoxRead = false;
  noteTyping(isCorrection || text.length === 1);
  return showAndRead(text, readBox);
}

export function pasteText(text: string, html = ""): Promise<void> {
  if (PROJECT_START.test(text)) return openInput({ project: new Blob([text]) });
  const source = sourceOfClipboard(text, html);
  const asText = "cells" in source ? gridText(source.cells) : text;
  const typed = asText.length <= LONGEST_BOX_TEXT ? asText : undefined;
  if ("text" in source && typed !== undefined) return typeText(text, {}, false);
  // As a file, a huge text is read with progress, and is not copied again on its way to the worker.
  const huge = () => ({ source: { file: new Blob([text]) }, options: { encoding: "utf-8" } });
  const reading = "text" in source ? huge() : { source, options: {} };
  isBoxRead = false;
  return showAndRead(typed ?? "", () => openTable(reading, { typed }));
}

async function isProjectFile(file: File) {
  const opening = await file.slice(0, 100).text();
  return PROJECT_START.test(opening) || (/\.json$/i.test(file.name) && !/^\s*\[/.test(opening));
}

/** Undo reads the file again, and a browser refuses one that has since been saved anew. */
const snapshot = async (file: File) =>
  file.size > LARGEST_COPIED_FILE ? file : new File([await file.arrayBuffer()], file.name);

export async function openFiles(onDisk: File[]) {
  try {
    const files = await Promise.all(onDisk.map(snapshot));
    const [first] = files;
    if (!first) return;
    if (await isProjectFile(first)) return await openInput({ project: first });
    const source = sourceOfFiles(files);
    const { name } = "file" in source && source.file instanceof File ? source.file : first;
    await openInput({ source, options: {} }, { name: name.replace(/(?<=.)\.\w+$/, "") });
  } catch (error) {
    tableFailure.value = { error };
  }
}

/** Reads the table, or the input that was refused, with a guess overruled. */
export async function readAgain(input: Partial<Input>, changes: ReadOptions) {
  const reading = readingOf(input);
  if (!reading) return;
  const isSameTable = input.start === start.peek() && !changes.sheet;
  // The guesses of one sheet say nothing about another.
  const { separator, header, ...others } = reading.options;
  const options = { ...(changes.sheet ? others : reading.options), ...changes };
  const kept = isSameTable ? carriedOver() : {};
  const { name, typed } = input;
  await openTable({ source: reading.source, options }, { ...kept, name, typed });
}

/** Takes back text that was refused, or else the last change. */
export function takeBack() {
  if (!tableFailure.peek()?.typed) return undo();
  batch(() => {
    tableFailure.value = undefined;
    boxText.value = typed.peek();
  });
  isBoxRead = typed.peek() !== "";
}
