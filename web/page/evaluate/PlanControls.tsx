import type { ComponentChildren } from "preact";
import { type Plan, plan } from "../../state/evaluation.ts";
import { words } from "../../state/language.ts";
import type { Tree } from "../../state/tree.ts";
import { Field, NumberInput, Segmented } from "../controls/fields.tsx";

const METHODS = ["training", "test", "holdOut", "crossValidation"] as const;

const RANGES = {
  percent: { min: 1, max: 99, step: "any" },
  folds: { min: 2, max: 1000 },
  seed: { min: 0, max: 2 ** 32 - 1 },
} as const;

function change(part: Partial<Plan>) {
  plan.value = { ...plan.value, ...part };
}

function PlanNumber({ name }: { name: keyof typeof RANGES }) {
  return (
    <Field label={words.value.evaluate[name]}>
      <NumberInput
        {...RANGES[name]}
        value={plan.value[name]}
        onChange={(value) => change({ [name]: value ?? plan.value[name] })}
      />
    </Field>
  );
}

export function PlanControls({ tree, children }: { tree: Tree; children: ComponentChildren }) {
  const say = words.value.evaluate;
  const { method } = plan.value;
  const growsTrees = method === "holdOut" || method === "crossValidation";
  const remarks = [
    !tree.summary.isRegression && say.stratified,
    tree.table.columns.some(({ role }) => role === "weight") && say.wholeRows,
    tree.overrides.length > 0 && say.withOverrides,
  ];
  return (
    <>
      <div class="working-bar methods">
        <Segmented
          label={say.testOn}
          value={method}
          options={METHODS.map((value) => ({ value, label: say.methods[value] }))}
          onChange={(next) => change({ method: next })}
        />
      </div>
      <p class="hint">
        {[say.about[method], ...(growsTrees ? remarks : [])].filter(Boolean).join(" ")}
      </p>
      {growsTrees && (
        <div class="row plan-numbers">
          <PlanNumber key={method} name={method === "holdOut" ? "percent" : "folds"} />
          <PlanNumber name="seed" />
          {children}
        </div>
      )}
    </>
  );
}
