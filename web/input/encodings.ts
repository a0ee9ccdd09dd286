/** The encodings that can be detected: `TextDecoder`'s label for each of jschardet's names. */
export const labelOfDetected = {
  // The detector sees only the start of a file, and the rest may not be ASCII.
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  gb18030: "gb18030",
  big5: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
  cp874: "windows-874",
  "windows-1250": "windows-1250",
  "windows-1251": "windows-1251",
  "windows-1252": "windows-1252",
  "windows-1253": "windows-1253",
  "windows-1254": "windows-1254",
  "windows-1255": "windows-1255",
  "windows-1256": "windows-1256",
  "windows-1257": "windows-1257",
  "windows-1258": "windows-1258",
} as const;

/** What an encoding menu offers. */
export const encodings = [...new Set(Object.values(labelOfDetected))];
