import type { Inline, Rich } from "../../solution/document.ts";
import { RichText } from "../working/RichText.tsx";

/** IF, AND and THEN, as against the names and signs that make up a condition. */
const isJoint = (part: Inline): part is string =>
  typeof part === "string" && !/[=≠≤<>∈∉]/.test(part);

/** A rule's text, with each condition kept on one line wherever it fits. */
export function RuleWords({ content }: { content: Rich }) {
  const pieces: (string | Rich)[] = [];
  for (const part of content) {
    const last = pieces.at(-1);
    if (isJoint(part)) pieces.push(part);
    else if (Array.isArray(last)) last.push(part);
    else pieces.push([part]);
  }
  return pieces.map((piece, index) =>
    typeof piece === "string" ? (
      piece
    ) : (
      <span key={index} class="condition">
        <RichText content={piece} />
      </span>
    ),
  );
}
