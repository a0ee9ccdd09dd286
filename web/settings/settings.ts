import type { AnyLab } from "../../wasm/lab.ts";
import {
  ALGORITHMS,
  type Algorithm,
  PRESET_NAMES,
  type PresetName,
  presetRules,
} from "./presets.ts";
import { fitsKind, RULE_KINDS, type RuleName, type Rules } from "./rules.ts";

/** What the user chose. Projects and links store it as it is. */
export interface Settings {
  algorithm: Algorithm;
  preset: PresetName;
  /** The rules changed by hand, which win over the algorithm's and the preset's. */
  rules: Partial<Pick<Rules, RuleName>>;
}

export const DEFAULT_SETTINGS: Settings = { algorithm: "id3", preset: "default", rules: {} };

/** Every rule in force. Pass the result to `lab.grow` as its options. */
export async function resolveRules(lab: AnyLab, settings: Settings): Promise<Rules> {
  const { algorithm, preset, rules } = settings;
  const defaults = await lab.defaultOptions(algorithm);
  return { ...defaults, notation: "default", ...presetRules(preset, algorithm), ...rules };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isRule = ([name, value]: [string, unknown]) =>
  Object.hasOwn(RULE_KINDS, name) && fitsKind(RULE_KINDS[name as RuleName], value);

export function isSettings(value: unknown): value is Settings {
  return (
    isObject(value) &&
    fitsKind(ALGORITHMS, value.algorithm) &&
    fitsKind(PRESET_NAMES, value.preset) &&
    isObject(value.rules) &&
    Object.entries(value.rules).every(isRule)
  );
}
