export { choice, comparison } from "./choice.ts";
export { page } from "./page.ts";
export { pruning } from "./pruning.ts";
export { reading } from "./reading.ts";
export { refusals } from "./refusals.ts";
export { attribute, summary, working } from "./working.ts";
