// The tree for Graphviz.

import { classColour } from "../drawing/classes.ts";
import type { SketchNode } from "../drawing/sketch.ts";
import { cover } from "./coverage.ts";
import { summaryOf, tint, wholeSketch } from "./outline.ts";
import type { ExportRequest } from "./request.ts";
import { printable } from "./xml.ts";

/** Graphviz reads HTML entities even in a plain label. */
const escaped = (text: string) =>
  printable(text).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");

const label = (...lines: string[]) => `label="${lines.map(escaped).join("\\n")}"`;

function nodeAttributes(node: SketchNode): string[] {
  const { shape, classIndex, isEmpty } = node;
  const text = label(node.title, summaryOf(node));
  if (shape === "root") return [text, "shape=hexagon"];
  if (shape === "inner") return [text];
  if (isEmpty || shape === "more") return [text, 'style="rounded,dashed"'];
  if (classIndex === undefined) return [text, "style=rounded"];
  const colour = classColour(classIndex);
  return [text, 'style="rounded,filled"', `color="${colour}"`, `fillcolor="#${tint(colour)}"`];
}

export async function dotText(request: ExportRequest): Promise<string> {
  const { nodes, notice } = await cover(request, "vector");
  const sketch = wholeSketch(nodes, request.words);
  const names = new Map(sketch.map((node, index) => [node, `n${index + 1}`]));
  const statements = sketch.flatMap((node) => {
    const box = `${names.get(node)} [${nodeAttributes(node).join(", ")}]`;
    if (!node.parent) return box;
    const look = [label(node.label), ...(node.isEmpty ? ["style=dashed"] : [])];
    return [box, `${names.get(node.parent)} -> ${names.get(node)} [${look.join(", ")}]`];
  });
  const lines = [
    `graph [ordering=out, fontname="sans-serif"${notice ? `, ${label(notice)}` : ""}]`,
    'node [shape=box, fontname="sans-serif"]',
    'edge [fontname="sans-serif"]',
    ...statements,
  ];
  return `digraph tree {\n${lines.map((line) => `  ${line};\n`).join("")}}\n`;
}
