import { type Preferences, preferences, usePreferences } from '../preferences';

export type Language = Preferences['language'];
export type Texts<Words> = Record<Language, Words>;

/** Defines a feature's texts in both languages. A text that is missing in German does not compile. */
export function defineTexts<Words>(texts: { en: Words; de: NoInfer<Words> }): Texts<Words> {
  return texts;
}

export function useTexts<Words>(texts: Texts<Words>): Words {
  return texts[usePreferences().language];
}

/** Returns the texts in the current language, for code outside a component. */
export function currentTexts<Words>(texts: Texts<Words>): Words {
  return texts[preferences().language];
}
