import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Other people's tables lie beside the checkout, or nowhere: tests of them use `skipIf`. */
export const sharedTables = fileURLToPath(new URL("../../../shared/tables/", import.meta.url));
export const hasSharedTables = existsSync(sharedTables);

/** The course and edge tables, which the project may copy. */
export const ownTables = fileURLToPath(new URL("../tables/", import.meta.url));
