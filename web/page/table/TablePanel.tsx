import { words } from "../../state/language.ts";
import { loadText } from "../../state/table.ts";

export function TablePanel() {
  return (
    <textarea
      class="input"
      aria-label={words.value.page.table}
      onInput={({ currentTarget }) => loadText(currentTarget.value)}
    />
  );
}
