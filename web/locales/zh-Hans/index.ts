export { refusals } from "./refusals.ts";
