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

/** Our language for a tag such as `zh-TW` or `id_ID`: one in the same script, or else in any. */
export function languageFor(tag: string): Language | undefined {
  try {
    const { language: base, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    const related = Object.keys(loaders).filter((name) => name.split("-")[0] === base);
    return [`${base}-${script}`, ...related].find(isLanguage);
  } catch {
    return undefined; // Not a language tag.
  }
}

export const loadCatalogue = (language: Language): Promise<Catalogue> => loaders[language]();
