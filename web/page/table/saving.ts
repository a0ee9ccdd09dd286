import { tableFailure, tableVersion } from "../../state/table.ts";
import { download } from "../controls/download.ts";

/** Saves a file under the table's name, or says in the table panel why it could not be made. */
export async function saveAs(extension: string, file: Promise<Blob>) {
  try {
    download(await file, `${tableVersion.peek()?.name ?? "table"}.${extension}`);
  } catch (error) {
    tableFailure.value = { error };
  }
}
