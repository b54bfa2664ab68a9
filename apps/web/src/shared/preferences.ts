import { createSavedStore, useStore } from './store';

export interface Preferences {
  language: 'de' | 'en';
  theme: 'system' | 'light' | 'dark';
  pack: 'german' | 'french';
  sounds: boolean;
  /** The first tap lifts a card, and the second plays it. */
  selectFirst: boolean;
  /** How many more hands come with hints. */
  handsWithHints: number;
}

export const NEWCOMER_HANDS = 3;

const DEFAULTS: Preferences = {
  language: navigator.languages.find((tag) => /^(de|en)\b/.test(tag))?.startsWith('de') ? 'de' : 'en',
  theme: 'system',
  pack: 'german',
  sounds: true,
  selectFirst: false,
  handsWithHints: NEWCOMER_HANDS,
};

/** The preferences belong to the device, so they stay when a player signs out. */
export const PREFERENCES_KEY = 'gaigel.preferences';

const chosen = createSavedStore<Partial<Preferences>>(PREFERENCES_KEY);

export function preferences(): Preferences {
  return { ...DEFAULTS, ...chosen.get() };
}

export function usePreferences(): Preferences {
  return { ...DEFAULTS, ...useStore(chosen) };
}

export function setPreferences(change: Partial<Preferences>): void {
  chosen.set({ ...chosen.get(), ...change });
}

/** Keeps the document's language and theme in step with the preferences. */
export function applyPreferences(): void {
  function apply(): void {
    const { language, theme } = preferences();
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }
  apply();
  chosen.subscribe(apply);
}
