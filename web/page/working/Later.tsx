import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Shows its content a frame after what comes before it, so that no one frame takes long. */
export function Later({ children }: { children: ComponentChildren }) {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue ? children : <div class="still-to-come" />;
}
