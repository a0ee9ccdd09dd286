/** The controls around the drawing, and what a screen reader hears of it. */
export const tree = {
  title: "Tree",
  name: (target: string) => `Decision tree for ${target}`,
  size: (nodes: number, leaves: number, depth: number) =>
    nodes === 1
      ? "A single leaf"
      : `${nodes.toLocaleString("en")} nodes, ${leaves.toLocaleString("en")} leaves, depth ${depth.toLocaleString("en")}`,
  test: (attribute: string) => `split on ${attribute}`,
  leaf: (prediction: string) => `leaf: ${prediction}`,
  undecided: "not yet decided",
  cut: "cut by pruning",
  marked: "new",
  growing: "Growing the tree…",
  none: "Paste a table, and its tree is drawn here.",
  zoomHint: "Click a part to read it.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit the tree",
  enlarge: "Enlarge the drawing",
  fold: "Fold",
  unfold: "Unfold",
  showCuts: "Show what was cut",

  steps: "Steps",
  first: "First step",
  previous: "Previous step",
  next: "Next step",
  last: "Last step",
  play: "Play",
  pause: "Pause",
  step: (step: number, steps: number) =>
    `Step ${step.toLocaleString("en")} of ${steps.toLocaleString("en")}`,
  wholeTree: "Whole tree",
  present: "Present",
  stopPresenting: "Leave the presentation",
};
