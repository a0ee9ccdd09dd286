import "./settings.css";
import { useAsyncComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import { RULE_KINDS, type RuleKind, type RuleName, type Rules } from "../../settings/rules.ts";
import { resolveRules } from "../../settings/settings.ts";
import { words } from "../../state/language.ts";
import { settings } from "../../state/settings.ts";
import { tree } from "../../state/tree.ts";
import { lab } from "../../worker/client.ts";
import { Button } from "../controls/Button.tsx";
import { Checkbox, Field, NumberInput, Select } from "../controls/fields.tsx";
import { type Group, ruleGroups } from "./ruleGroups.ts";

const LOG_BASES = [2, Math.E, 10];

interface RuleProps {
  name: RuleName;
  /** What the algorithm and the textbook say, before any change by hand. */
  given: Rules;
}

function RuleControl({ name, given }: RuleProps) {
  const { rules: labels, choices, presets, noLimit } = words.value.menus;
  const kind: RuleKind = RULE_KINDS[name];
  const { [name]: changed, ...others } = settings.value.rules;
  const value = changed ?? given[name];
  const set = (next: unknown) => {
    const isGiven = next === undefined || next === given[name];
    settings.value = { ...settings.value, rules: isGiven ? others : { ...others, [name]: next } };
  };
  const label = (
    <span class={changed === undefined ? undefined : "changed-rule"}>{labels[name]}</span>
  );
  if (kind === "switch")
    return (
      <Checkbox checked={value === true} onChange={set}>
        {label}
      </Checkbox>
    );

  const control = () => {
    if (name === "logBase") {
      const bases = [...new Set([...LOG_BASES, Number(value)])];
      const options = bases.map((base) => ({
        value: base,
        label: base === Math.E ? "e" : String(base),
      }));
      return <Select value={value} options={options} onChange={set} />;
    }
    if ("min" in kind) {
      const step = kind.isWhole ? 1 : "any";
      const placeholder = String(given[name] ?? noLimit);
      return (
        <NumberInput
          value={value as number | undefined}
          {...{ step, placeholder }}
          min={kind.min}
          max={kind.max}
          onChange={set}
        />
      );
    }
    const names: Record<string, string> = name === "notation" ? presets : choices;
    return (
      <Select
        value={value}
        options={kind.map((choice) => ({ value: choice, label: names[choice] ?? choice }))}
        onChange={set}
      />
    );
  };
  return <Field label={label}>{control()}</Field>;
}

function RuleGroup({ group, names, given }: { group: Group; names: RuleName[]; given: Rules }) {
  const [startsOpen] = useState(
    group === "figures" || names.some((name) => name in settings.value.rules),
  );
  return (
    <details class="rule-group" open={startsOpen}>
      <summary>{words.value.menus.groups[group]}</summary>
      {names.map((name) => (
        <RuleControl key={name} name={name} given={given} />
      ))}
    </details>
  );
}

export function SettingsMenu() {
  const given = useAsyncComputed(() => resolveRules(lab, { ...settings.value, rules: {} })).value;
  if (!given) return null;
  const { groups, reset } = words.value.menus;
  const changes = settings.value.rules;
  const placed = Object.entries(ruleGroups({ ...given, ...changes }, tree.value?.summary));
  const namesIn = (group: Group) =>
    placed.flatMap(([name, at]) => (at === group ? [name as RuleName] : []));
  const undoChanges = () => {
    settings.value = { ...settings.value, rules: {} };
  };
  return (
    <div class="settings-menu">
      {(Object.keys(groups) as Group[]).map((group) => (
        <RuleGroup key={group} group={group} names={namesIn(group)} given={given} />
      ))}
      {Object.keys(changes).length > 0 && (
        <Button icon="undo" onClick={undoChanges}>
          {reset}
        </Button>
      )}
    </div>
  );
}
