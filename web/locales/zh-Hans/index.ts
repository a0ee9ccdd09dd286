export { page } from "./page.ts";
export { refusals } from "./refusals.ts";
