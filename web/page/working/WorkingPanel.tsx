import { words } from "../../state/language.ts";

export function WorkingPanel() {
  return <p class="hint">{words.value.page.loading}</p>;
}
