import { openedExample } from "../../state/example.ts";
import { words } from "../../state/language.ts";

/** What the open example teaches, and whose it is. */
export function ExampleNote() {
  if (!openedExample.value) return null;
  const { lesson, source } = words.value.examples[openedExample.value];
  return (
    <p class="example-note hint">
      {lesson} <cite>{source}</cite>
    </p>
  );
}

/** Where the example's book prints another last digit than the working does. */
export function BookDigits() {
  const example = openedExample.value && words.value.examples[openedExample.value];
  return example && "digits" in example ? <p class="footnote hint">{example.digits}</p> : null;
}
