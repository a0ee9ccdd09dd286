export { page } from "./page.ts";
export { reading } from "./reading.ts";
export { refusals } from "./refusals.ts";
