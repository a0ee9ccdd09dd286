import "./rules.css";
import { signal } from "@preact/signals";
import { words } from "../../state/language.ts";
import { tree } from "../../state/tree.ts";
import { Segmented } from "../controls/fields.tsx";
import { AsCode } from "./AsCode.tsx";
import { ByClass, ByPath } from "./ruleLists.tsx";

const views = { byPath: ByPath, byClass: ByClass, asCode: AsCode };

type ViewName = keyof typeof views;

const chosenView = signal<ViewName>("byPath");

export function RulesPanel() {
  if (!tree.value) return null;
  const say = words.value.ruleList;
  const { isRegression } = tree.value.summary;
  const names = (Object.keys(views) as ViewName[]).filter(
    (name) => name !== "byClass" || !isRegression,
  );
  const name = names.includes(chosenView.value) ? chosenView.value : "byPath";
  const View = views[name];
  return (
    <div class="working">
      <div class="working-bar">
        <Segmented
          label={say.views}
          value={name}
          options={names.map((value) => ({ value, label: say[value] }))}
          onChange={(next) => {
            chosenView.value = next;
          }}
        />
      </div>
      <View tree={tree.value} />
    </div>
  );
}
