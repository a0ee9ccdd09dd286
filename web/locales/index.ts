import type * as english from "./en/index.ts";

/** English sets the shape, so a missing or mistyped entry in another language fails `tsc`. */
export type Catalogue = typeof english;

const loaders = {
  en: () => import("./en/index.ts"),
  "zh-Hans": () => import("./zh-Hans/index.ts"),
  "zh-Hant": () => import("./zh-Hant/index.ts"),
  id: () => import("./id/index.ts"),
} satisfies Record<string, () => Promise<Catalogue>>;

export type Language = keyof typeof loaders;

export const languageNames: Record<Language, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  id: "Bahasa Indonesia",
};

export const isLanguage = (tag: string): tag is Language => Object.hasOwn(loaders, tag);

export const loadCatalogue = (language: Language): Promise<Catalogue> => loaders[language]();
