// The tree in TikZ: named nodes at the page's own coordinates, so that it is easy to edit.

import { classColour } from "../../drawing/classes.ts";
import type { PlacedNode } from "../../drawing/layout.ts";
import { tint } from "../outline.ts";
import type { TreePart } from "../parts.ts";
import { latexText } from "./text.ts";

/** In points, as is a unit of the drawing before it is scaled. */
const TEXT_AREA = { width: 465, height: 620 };
const LARGEST_SCALE = 0.72;

export const TREE_STYLES = String.raw`\tikzset{
  tree/.style={x=1pt, y=-1pt, line width=0.8pt, align=center, font=\fontsize{15}{18}\selectfont},
  test/.style={draw, anchor=north, inner sep=4pt, rounded corners=2pt},
  root/.style={test, line width=1.6pt},
  leaf/.style={test, draw=gray, rounded corners=14pt},
  words/.style={inner sep=2pt, font=\fontsize{13.5}{17}\selectfont},
}
\newcommand{\detail}[1]{{\fontsize{11.5}{14}\selectfont #1}}`;

const lines = (texts: string[]) => texts.map(latexText).join("\\\\");

function nodeCommands(placed: PlacedNode, index: number, all: PlacedNode[]): string[] {
  const { node, parent, title, label, x, y, width, height } = placed;
  const { shape, classIndex, isEmpty, size = "", remark } = node;
  const isFaint = isEmpty || shape === "more";
  const look = [
    { root: "root", inner: "test", leaf: "leaf", more: "leaf" }[shape],
    ...(isFaint ? ["dashed"] : classIndex === undefined ? [] : [`fill=class${classIndex}`]),
    `minimum width=${width}pt`,
    `minimum height=${height}pt`,
  ];
  const name = `n${index}`;
  const text = `${lines(title.lines)}\\\\\\detail{${latexText(size)}}`;
  const commands = [`\\node[${look.join(", ")}] (${name}) at (${x},${y}) {${text}};`];
  if (remark)
    commands.push(`\\node[words, below] at (${name}.south) {\\detail{${latexText(remark)}}};`);
  if (!parent) return commands;
  return [
    ...commands,
    `\\node[words, above] (${name}-branch) at (${name}.north) {${lines(label.lines)}};`,
    `\\draw[gray${isFaint ? ", dashed" : ""}] (n${all.indexOf(parent)}.south) -- (${name}-branch.north);`,
  ];
}

export function tikzPicture({ layout: { nodes, width, height }, caption }: TreePart): string {
  const scale = Math.min(LARGEST_SCALE, TEXT_AREA.width / width, TEXT_AREA.height / height);
  const classes = new Set(nodes.flatMap(({ node }) => node.classIndex ?? []));
  const colours = [...classes].map(
    (index) => `\\definecolor{class${index}}{HTML}{${tint(classColour(index)).toUpperCase()}}`,
  );
  return [
    ...(caption ? [`{\\small ${latexText(caption)}\\par}\\nopagebreak`] : []),
    `\\centerline{\\scalebox{${scale.toFixed(3)}}{\\begin{tikzpicture}[tree]`,
    ...[...colours, ...nodes.flatMap(nodeCommands)].map((line) => `  ${line}`),
    "\\end{tikzpicture}}}\\medskip",
  ].join("\n");
}
