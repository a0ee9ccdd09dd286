import { type Inline, isExpr, type Rich } from "../../solution/document.ts";
import { ClassChip } from "../controls/ClassChip.tsx";
import { Maths } from "./Maths.tsx";

function renderInline(inline: Inline) {
  if (typeof inline === "string") return inline;
  if (isExpr(inline)) return <Maths expr={inline} />;
  const name = <bdi class="name">{inline.name}</bdi>;
  const { classIndex } = inline;
  return classIndex === undefined ? name : <ClassChip index={classIndex}>{name}</ClassChip>;
}

export const RichText = ({ content }: { content: Rich }) => <>{content.map(renderInline)}</>;
