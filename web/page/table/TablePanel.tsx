import { words } from "../../state/language.ts";

export function TablePanel() {
  return <textarea class="input" aria-label={words.value.page.table} />;
}
