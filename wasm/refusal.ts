import type { Refusal } from "#module/id3.js";

export type RefusalCode = Refusal["code"];

/** Input that the core declined. The locales turn its code and arguments into a sentence. */
export class RefusalError extends Error {
  override name = "RefusalError";
  readonly code: RefusalCode;
  readonly args: string[];

  constructor(code: RefusalCode, args: string[] = []) {
    super([code, ...args].join(" "));
    this.code = code;
    this.args = args;
  }
}
