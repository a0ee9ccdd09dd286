import type { Catalogue } from "../index.ts";
import { rich } from "../rich.ts";

export const ruleList: Catalogue["ruleList"] = {
  title: "Aturan",
  views: "Cara menampilkan aturan",
  byPath: "Per jalur",
  byClass: "Per kelas",
  asCode: "Kode",
  pathIntro: (rules) =>
    `Tiap jalur dari akar ke daun adalah satu aturan, seluruhnya ${rules}. Tunjuk salah satu untuk melihat jalur dan barisnya.`,
  classIntro: "Suatu kasus termasuk sebuah kelas jika salah satu aturan kelas itu terpenuhi.",
  measures:
    "Cakupan adalah proporsi data latih yang memenuhi syarat aturan. Akurasi adalah proporsi dari data itu yang kelasnya sesuai.",
  regressionMeasures:
    "Cakupan adalah proporsi data latih yang memenuhi syarat aturan. RMSE adalah besar selisih data itu pada umumnya dari nilai aturan.",

  name: (number) => `R${number}`,
  rule: (conditions, outcome) => rich`JIKA ${conditions} MAKA ${outcome}`,
  always: (outcome) => rich`SELALU ${outcome}`,
  and: " DAN ",
  or: "ATAU",
  classIf: (outcome) => rich`${outcome} JIKA`,
  anyCase: "kasus apa pun",
  noAnswer: "tidak ada jawaban",
  noRule: (outcome) => rich`Tidak ada aturan yang menghasilkan ${outcome}.`,
  coverage: (figure) => `cakupan ${figure}`,
  accuracy: (figure) => `akurasi ${figure}`,
  rmse: (figure) => `RMSE ${figure}`,
  noRows: "tanpa data latih",
  omitted: (shown, all) => `Ini ${shown} aturan pertama dari ${all}.`,

  language: "Bahasa pemrograman",
  copy: "Salin fungsi",
  codeInput: "Parameter row memetakan nama kolom ke nilainya.",
  codeNoAnswer: "Tidak ada jawaban untuk baris yang nilainya hilang atau tidak punya cabang.",
  codeTooLarge: (limit) =>
    `Pohon dengan lebih dari ${limit} simpul terlalu besar untuk ditulis sebagai fungsi. Pangkas atau batasi kedalamannya.`,
  codeAbridged: (lines) => `Ditampilkan ${lines} baris pertama. Salinannya memuat semua baris.`,
};
