import "./share.css";
import { useState } from "preact/hooks";
import { words } from "../../state/language.ts";
import { Button } from "../controls/Button.tsx";

/** Text to take elsewhere, such as a link, beside a button that copies it. */
export function CopyBox({ label, text }: { label: string; text: string }) {
  const say = words.value.sharing;
  const [box, setBox] = useState<HTMLInputElement | HTMLTextAreaElement | null>(null);
  const [copied, setCopied] = useState<string>();

  function copy() {
    // Where the clipboard is not allowed, the selected text is left for the user to copy.
    box?.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => setCopied(undefined),
    );
  }
  const field = {
    ref: setBox,
    class: "input",
    readOnly: true,
    "aria-label": label,
    value: text,
    onFocus: () => box?.select(),
  };
  const isCopied = copied === text;
  return (
    <div class="share-link">
      {text.includes("\n") ? <textarea rows={4} {...field} /> : <input {...field} />}
      <Button variant="primary" icon={isCopied ? "check" : "copy"} disabled={!text} onClick={copy}>
        <span aria-live="polite">{isCopied ? say.copied : say.copy}</span>
      </Button>
    </div>
  );
}
