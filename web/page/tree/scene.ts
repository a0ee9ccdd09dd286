// The drawing as the page shows it now: laid out, cut back to the current step, and lit.
import { computed, signal } from "@preact/signals";
import { type Layout, layOut, type PlacedNode, retitled } from "../../drawing/layout.ts";
import { sketchTree, undecided } from "../../drawing/sketch.ts";
import { columnOf, focus, litPaths, solvedNodes } from "../../state/highlights.ts";
import { words } from "../../state/language.ts";
import { excerpt } from "../../state/shown.ts";
import { currentStep, growthSteps, isReplaying } from "../../state/steps.ts";
import { measureText } from "./measure.ts";

const narrowScreen = matchMedia("(max-width: 40rem)");
const isCompact = signal(narrowScreen.matches);
narrowScreen.addEventListener("change", () => {
  isCompact.value = narrowScreen.matches;
});

const decisionsTaken = computed(() => {
  if (solvedNodes.value) return 0;
  return isReplaying.value ? Math.max(0, currentStep.value + 1 - growthSteps.value) : undefined;
});

export const layout = computed((): Layout | undefined => {
  const sketch = sketchTree(excerpt.value, {
    words: words.value.drawing,
    isCompact: isCompact.value,
    decisionsTaken: decisionsTaken.value,
    solved: solvedNodes.value,
  });
  return sketch.length > 0 ? layOut(sketch, measureText) : undefined;
});

/** During a replay each node keeps its place in the finished tree, so the tree grows without jumping. */
export const drawnNodes = computed((): PlacedNode[] => {
  const nodes = layout.value?.nodes ?? [];
  if (!isReplaying.value || solvedNodes.value) return nodes;
  const isWorkedOut = ({ node }: PlacedNode) => node.source.step <= currentStep.value;
  return nodes
    .filter(({ parent }) => !parent || isWorkedOut(parent))
    .map((placed) => (isWorkedOut(placed) ? placed : retitled(placed, undecided(placed.node))));
});

function pointedAt(nodes: PlacedNode[]) {
  const { node: id, column, branch } = focus.value ?? {};
  const pointed = nodes.find(({ node }) => node.key === String(id));
  if (!pointed || column === undefined) return { nodes: pointed ? [pointed] : [], branches: [] };
  const isItsTest = column === columnOf(pointed.node.source.attribute);
  const branches = nodes.filter(
    ({ node, parent }) =>
      isItsTest &&
      parent === pointed &&
      (branch === undefined || (!node.standsFor && node.source.position === branch)),
  );
  return { nodes: branch !== undefined && branches.length > 0 ? branches : [pointed], branches };
}

/** The keys of the lit nodes, and of the nodes whose branches are lit. */
export const lit = computed(() => {
  const nodes = layout.value?.nodes ?? [];
  const ends = new Set(litPaths.value.map(String));
  const onPaths = new Set<PlacedNode>();
  for (const end of nodes.filter(({ node }) => ends.has(node.key))) {
    for (let at: PlacedNode | undefined = end; at; at = at.parent) onPaths.add(at);
  }
  const pointed = pointedAt(nodes);
  const keysOf = (more: PlacedNode[]) => new Set([...onPaths, ...more].map(({ node }) => node.key));
  return { nodes: keysOf(pointed.nodes), branches: keysOf(pointed.branches) };
});
