import { useEffect, useState } from "preact/hooks";
import type { Flavours } from "../../export/copies.ts";

const SHOWN_MS = 2500;

/** The copy event takes HTML in every supported browser, and on a page served without HTTPS. */
function putOnClipboard(flavours: Flavours): boolean {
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

/** A function that copies, and for a moment after each call, how it went. */
export function useCopy() {
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return {
    outcome,
    icon: outcome ? ({ copied: "check", notCopied: "warning" } as const)[outcome] : "copy",
    copy: (flavours: Flavours) => setOutcome(putOnClipboard(flavours) ? "copied" : "notCopied"),
  } as const;
}
