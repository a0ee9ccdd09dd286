import type { Catalogue } from "../index.ts";

export const page: Catalogue["page"] = {
  title: "ID3 Lab: pohon keputusan, dihitung langkah demi langkah",
  close: "Tutup",
  dismiss: "Tutup pesan",
  loading: "Memuat…",
  loadFailed: "Bagian ini gagal dimuat. Periksa koneksi, lalu muat ulang halaman.",
  unexpected: (detail) => `Terjadi kesalahan di dalam ID3 Lab: ${detail}`,
  language: "Bahasa",
  table: "Tabel",
  panels: "Cara mempelajari pohon",
  working: "Perhitungan",
};
