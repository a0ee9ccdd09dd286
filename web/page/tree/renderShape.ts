import { h, type VNode } from "preact";
import type { Shape } from "../../drawing/shapes.ts";

export function renderShape({ tag, attributes, content }: Shape): VNode {
  return h(tag as string, attributes, Array.isArray(content) ? content.map(renderShape) : content);
}
