// How text sits in a terminal.

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{1f300}-\u{3fffd}]/gu;
const UNSPACED = /\p{M}/gu;

export const widthOf = (text: string): number =>
  [...text.replace(UNSPACED, "").replace(WIDE, "  ")].length;

export const spaces = (count: number): string => " ".repeat(Math.max(0, count));

/** A line break or an escape code in a user's cell must not act on the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, " ");
