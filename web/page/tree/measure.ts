import { FONT_FAMILY, type Measure } from "../../drawing/text.ts";

const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
let fontInUse = "";

/** Measures with the fonts that this device will draw with. */
export const measureText: Measure = (text, { size, weight }) => {
  const font = `${weight} ${size}px ${FONT_FAMILY}`;
  if (font !== fontInUse) {
    context.font = font;
    fontInUse = font;
  }
  return context.measureText(text).width;
};
