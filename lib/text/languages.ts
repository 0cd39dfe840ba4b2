import { type Catalogue, english, type Hints } from './english.js';

type Wording = (hints: Hints) => Catalogue;

/** Each is loaded only when it is first spoken. */
const TRANSLATIONS: Record<string, () => Promise<{ default: Wording }>> = {
  es: () => import('./translations/es.js'),
  pt: () => import('./translations/pt.js'),
  ru: () => import('./translations/ru.js'),
};

export const DEFAULT_LANGUAGE = 'en';
export const LANGUAGES = [DEFAULT_LANGUAGE, ...Object.keys(TRANSLATIONS)];

export function languageOf(tag: string): string | undefined {
  const [code] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find((language) => language === code);
}

export async function catalogueIn(language: string, hints: Hints): Promise<Catalogue> {
  const wording = (await TRANSLATIONS[language]?.())?.default ?? english;
  return wording(hints);
}
