import { signal } from "@preact/signals";
import type { Override } from "../../wasm/lab.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings/settings.ts";

export const settings = signal<Settings>(DEFAULT_SETTINGS);
export const overrides = signal<Override[]>([]);
