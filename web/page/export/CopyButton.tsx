import { useEffect, useState } from "preact/hooks";
import { type Flavours, formulaCopy, tableCopy } from "../../export/copies.ts";
import type { Formula, Table } from "../../solution/document.ts";
import { words } from "../../state/language.ts";
import { Button } from "../controls/Button.tsx";

const SHOWN_MS = 2000;

/** The copy event takes HTML in every supported browser, and on a page served without HTTPS. */
function copy(flavours: Flavours): boolean {
  const fill = (event: ClipboardEvent) => {
    for (const [type, text] of Object.entries(flavours)) event.clipboardData?.setData(type, text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  const carrier = document.body.appendChild(
    Object.assign(document.createElement("span"), {
      className: "visually-hidden",
      textContent: ".",
    }),
  );
  getSelection()?.selectAllChildren(carrier);
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  carrier.remove();
  return isCopied;
}

export function CopyButton({ block }: { block: Formula | Table }) {
  const says = words.value.exports;
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const isFormula = block.kind === "formula";
  return (
    <Button
      variant="quiet"
      icon={outcome ? ({ copied: "check", notCopied: "warning" } as const)[outcome] : "copy"}
      label={says[outcome ?? (isFormula ? "copyFormula" : "copyTable")]}
      onClick={() =>
        setOutcome(copy(isFormula ? formulaCopy(block) : tableCopy(block)) ? "copied" : "notCopied")
      }
    />
  );
}
