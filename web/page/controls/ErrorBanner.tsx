import { RefusalError } from "../../../wasm/refusal.ts";
import { words } from "../../state/language.ts";
import { Banner } from "./Banner.tsx";

/** A refusal in its own words, or else the admission of a fault. */
export function errorText(error: unknown): string {
  const { refusals, page } = words.value;
  return error instanceof RefusalError
    ? refusals[error.code](error.args)
    : page.unexpected(String(error));
}

export const ErrorBanner = ({ error }: { error: unknown }) => (
  <Banner tone="error">{errorText(error)}</Banner>
);
