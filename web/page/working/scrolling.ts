const MARGIN = 16;

/** How far an element's top lies below the bars that stick to the top of the window. */
export function distanceBelowBars(element: Element): number {
  const bottoms = [...document.querySelectorAll(".header, .stage, .stepper")]
    .map((bar) => getComputedStyle(bar))
    .filter(({ position, display }) => position === "sticky" && display !== "none")
    .map(({ top, height }) => Number.parseFloat(top) + Number.parseFloat(height));
  return element.getBoundingClientRect().top - Math.max(0, ...bottoms) - MARGIN;
}
