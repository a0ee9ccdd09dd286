import { useEffect, useState } from "preact/hooks";
import { words } from "../../state/language.ts";
import { Button } from "./Button.tsx";

const SHOWN_MS = 2500;

export function CopyButton({ text, children }: { text: () => string; children: string }) {
  const [outcome, setOutcome] = useState<"copied" | "copyFailed">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("copied");
    } catch {
      setOutcome("copyFailed");
    }
  };
  return (
    <span class="row">
      <Button icon="copy" onClick={copy}>
        {children}
      </Button>
      <output class="hint">{outcome && words.value.predict[outcome]}</output>
    </span>
  );
}
