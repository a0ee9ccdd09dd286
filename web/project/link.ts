// A project as a URL fragment: `#v=1&step=3&tab=practise&project=…`. No DOM.
import { type Project, parseProject, projectText } from "./format.ts";
import { ProjectError } from "./problems.ts";

const VERSION = 1;
/** A few kilobytes of link can expand to gigabytes. */
const MOST_EXPANDED_BYTES = 8_000_000;

/** Chat apps cut or refuse longer messages. */
export const LONGEST_SAFE_LINK = 2000;
/** Firefox refuses a longer address. */
export const LONGEST_LINK = 1_000_000;

/** Where in the page a link opens. */
export interface Place {
  /** Counted from 1, as the page shows it. */
  step?: number;
  tab?: string;
}

function toBase64Url(bytes: Uint8Array) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** Unlike raw deflate, this format ends in a checksum, which tells a cut or altered link. */
async function compress(json: Blob) {
  const stream = json.stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

async function expand(packed: string) {
  let size = 0;
  const cap = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_EXPANDED_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([fromBase64Url(packed)]).stream();
    const expanded = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(cap);
    return await new Response(expanded).text();
  } catch {
    throw new ProjectError(size > MOST_EXPANDED_BYTES ? "linkTooLarge" : "linkCut");
  }
}

/** A link that opens `project` in the site at `address`. Throws if the project cannot fit in one. */
export async function linkTo(address: string, project: Project, { step, tab }: Place = {}) {
  const json = new Blob([projectText(project)]);
  if (json.size > MOST_EXPANDED_BYTES) throw new ProjectError("linkTooLarge");
  const fields = new URLSearchParams({ v: String(VERSION) });
  if (step) fields.set("step", String(step));
  if (tab) fields.set("tab", tab);
  // Last, so that wherever a link is cut, the checksum is lost.
  fields.set("project", await compress(json));
  const { href } = new URL(`#${fields}`, address);
  if (href.length > LONGEST_LINK) throw new ProjectError("linkTooLarge");
  return href;
}

export const isProjectLink = (fragment: string) => fragment.startsWith("#v=");

export async function readLink(fragment: string): Promise<{ project: Project; place: Place }> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (Number(fields.get("v")) > VERSION) throw new ProjectError("newer");
  const step = Number(fields.get("step"));
  return {
    project: parseProject(await expand(fields.get("project") ?? "")),
    place: {
      step: Number.isInteger(step) && step > 0 ? step : undefined,
      tab: fields.get("tab") ?? undefined,
    },
  };
}
