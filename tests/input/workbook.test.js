import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/universal";
import { newLab } from "../support/lab.js";
import { notesOf, read } from "../support/reading.js";

const lab = await newLab();

const file = await writeWorkbook([
  { sheet: "Notes", data: [["Homework 2"]] },
  {
    sheet: "数据",
    data: [
      [null, "Garden trial"],
      [],
      [null, "soil", "depth", "grows", null, "H(D)"],
      [null, "clay, wet", 0.1 + 0.2, false, null, 0.918],
      [null, 'loam "B"', 12, true],
      [null, "sand", null, true],
      [null, "sand", 7, false],
    ],
  },
  { sheet: "Pasted", data: [["sky,run"], ["sun,yes"], ["rain,no"]] },
]).toBlob();

async function withEntries(entries) {
  const archive = unzipSync(new Uint8Array(await file.arrayBuffer()));
  return new Blob([zipSync({ ...archive, ...entries }, { level: 1 })]);
}

test("the first sheet with a table is read as Excel shows it, without what is around", async () => {
  const table = await read(lab, { file });
  expect(table).toMatchObject({ sheet: "数据", sheets: ["Notes", "数据", "Pasted"] });
  expect([table.names, ...table.rows]).toEqual([
    ["soil", "depth", "grows"],
    ["clay, wet", "0.3", "FALSE"],
    ['loam "B"', "12", "TRUE"],
    ["sand", "", "TRUE"],
    ["sand", "7", "FALSE"],
  ]);
  expect(notesOf(table, "skippedLines")).toMatchObject([{ line: 1 }]);
  expect(notesOf(table, "skippedBeside")).toMatchObject([{ line: 4 }]);
});

test.each(["Pasted", "3"])("the sheet %s is CSV that was pasted into column A", async (sheet) => {
  expect((await read(lab, { file }, { sheet })).names).toEqual(["sky", "run"]);
});

test("an unknown sheet is refused with the names of the others", async () => {
  await expect(read(lab, { file }, { sheet: "Data" })).rejects.toMatchObject({
    code: "noSuchSheet",
    args: ["Data", "Notes, 数据, Pasted"],
  });
});

test("a workbook that would expand past the limit is refused", async () => {
  const large = await withEntries({ "xl/worksheets/sheet1.xml": new Uint8Array(129 * 2 ** 20) });
  await expect(read(lab, { file: large })).rejects.toMatchObject({ code: "workbookTooLarge" });
});

test("a stray cell in the far corner of a sheet is refused, not spread out", async () => {
  const cell = (at, row) => `<row r="${row}"><c r="${at}${row}"><v>1</v></c></row>`;
  const sheet = `<worksheet><sheetData>${cell("A", 1)}${cell("XFD", 1048576)}</sheetData></worksheet>`;
  const far = await withEntries({ "xl/worksheets/sheet1.xml": strToU8(sheet) });
  await expect(read(lab, { file: far })).rejects.toMatchObject({ code: "workbookTooLarge" });
});

test.each([
  ["badWorkbook", file.slice(0, 500)],
  ["badWorkbook", new Blob([zipSync({ "table.csv": strToU8("a,b") })])],
  ["oldWorkbook", new Blob([Buffer.from("d0cf11e0a1b11ae1", "hex")])],
])("what cannot be opened is refused as %s", async (code, other) => {
  await expect(read(lab, { file: other })).rejects.toMatchObject({ code });
});
