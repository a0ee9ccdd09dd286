// A new table takes several trips to the worker, and each reply would wait for a frame that shows
// half of the change. Without those frames the whole change is shown sooner.
import { options } from "preact";
import { isWorkerBusy } from "../worker/client.ts";

const LONGEST_HOLD_MS = 60;

let hold: Promise<void> | undefined;

options.debounceRendering = (render) => (hold ? hold.then(render) : queueMicrotask(render));

async function waitForWorker() {
  const deadline = performance.now() + LONGEST_HOLD_MS;
  do await new Promise((resolve) => setTimeout(resolve));
  while (isWorkerBusy() && performance.now() < deadline);
  hold = undefined;
  options.requestAnimationFrame = undefined;
}

/** Leaves the page as it is until the worker has answered everything, or that proves slow. */
export function holdRendering() {
  const held = hold ?? waitForWorker();
  hold = held;
  // Signals write to the page and run effects without a render, as the tree's camera does.
  options.requestAnimationFrame = (flush) => held.then(() => requestAnimationFrame(flush));
}
