import type { ComponentType } from "preact";
import type { Formula, Table } from "../../solution/document.ts";
import { CopyButton } from "../export/CopyButton.tsx";

export interface BlockActionProps {
  block: Formula | Table;
}

/** Small buttons that every formula and table offers in its corner. */
const actions: ComponentType<BlockActionProps>[] = [CopyButton];

export function BlockActions({ block }: BlockActionProps) {
  return (
    <span class="block-actions">
      {actions.map((Action, index) => (
        <Action key={index} block={block} />
      ))}
    </span>
  );
}
