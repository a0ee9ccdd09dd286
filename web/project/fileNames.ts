/** The whole site as one file, beside index.html. */
export const SINGLE_FILE = "id3-lab.html";
