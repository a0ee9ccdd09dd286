const MARGIN = 16;
const SETTLING_MS = 1500;

/** How far an element's top lies below the bars that stick to the top of the window. */
function distanceBelowBars(element: Element): number {
  const bottoms = [...document.querySelectorAll(".header, .stage, .stepper")]
    .map((bar) => getComputedStyle(bar))
    .filter(({ position, display }) => position === "sticky" && display !== "none")
    .map(({ top, height }) => Number.parseFloat(top) + Number.parseFloat(height));
  return element.getBoundingClientRect().top - Math.max(0, ...bottoms) - MARGIN;
}

/** Scrolls back to an element whose top has passed under those bars. */
export const scrollBackTo = (element: Element) =>
  scrollBy(0, Math.min(0, distanceBelowBars(element)));

/** Holds the element there for a moment, while the formulas above it are typeset and grow. */
export function scrollToStartOf(element: Element) {
  const observer = new ResizeObserver(() => {
    if (element.isConnected) scrollBy(0, distanceBelowBars(element));
  });
  observer.observe(document.body);
  const release = () => observer.disconnect();
  const signal = AbortSignal.timeout(SETTLING_MS);
  signal.addEventListener("abort", release);
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, release, { signal });
}
