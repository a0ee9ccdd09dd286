import type { Language } from "../locales/index.ts";
import type { Settings } from "../settings/settings.ts";
import type { Solver } from "../solution/context.ts";
import type { Coverage } from "../solution/solution.ts";

export interface ExportRequest extends Solver {
  settings: Settings;
  language: Language;
  /** Whether the lab holds test rows, whose predictions then close a document. */
  hasTest?: boolean;
  /** How much of the tree the user asked for. Otherwise each format takes as much as suits it. */
  asked?: Partial<Coverage>;
}

/** The format cannot hold this table. The message is for the user. */
export class ExportRefused extends Error {}
