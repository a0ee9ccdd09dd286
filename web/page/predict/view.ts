import { signal } from "@preact/signals";

/** Unset until the user chooses, or follows a link into the tab. */
export const predictView = signal<"oneCase" | "manyCases" | "game">();
