import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  children: ComponentChildren;
}

export const Part = ({ title, children }: Props) => (
  <section class="evaluation-part">
    <h2>{title}</h2>
    {children}
  </section>
);

/** Figures for those who want to check. They are rendered only once it is opened. */
export function Details({ title, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="evaluation-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
