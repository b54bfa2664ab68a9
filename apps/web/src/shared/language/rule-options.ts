import type { PresetName, RuleOptions } from '@gaigel/client';
import { GERMAN_OPTIONS } from './rule-options-de';
import { ENGLISH_OPTIONS } from './rule-options-en';
import { currentTexts, defineTexts } from './texts';

export type OptionName = keyof RuleOptions;
export type OptionValue = RuleOptions[OptionName];

/** The names and explanations of the house rules, with their values as text. */
export const RULE_OPTIONS = defineTexts<
  Record<OptionName, { name: string; labels?: Record<string, string>; meanings: Record<string, string> }>
>({ en: ENGLISH_OPTIONS, de: GERMAN_OPTIONS });

export const PRESET_MEANINGS = defineTexts<Record<PresetName, string>>({
  en: {
    standard: 'The usual game, as pagat.com describes it.',
    wikipedia: 'As Wikipedia describes it, with five sevens and auf Dissle.',
    wirtshaus: 'A pub form close to Schnapsen: an open first lead, and melds only when leading.',
    preisgaigel: 'The tournament game for three: a trump in the first trick loses.',
  },
  de: {
    standard: 'Das übliche Gaigel, wie pagat.com es beschreibt.',
    wikipedia: 'Wie Wikipedia es beschreibt, mit fünf Siebenern und auf Dissle.',
    wirtshaus: 'Nah am Schnapsen: offenes Anspiel, und gemeldet wird nur beim Ausspielen.',
    preisgaigel: 'Das Turnierspiel zu dritt: Trumpf im ersten Stich verliert.',
  },
});

const YES_OR_NO = defineTexts<Record<string, string>>({
  en: { true: 'yes', false: 'no' },
  de: { true: 'ja', false: 'nein' },
});

/** Labels an option's value in a word or two, in the player's language. */
export function labelOfValue(option: OptionName, value: string | number | boolean): string {
  const text = String(value);
  return currentTexts(RULE_OPTIONS)[option].labels?.[text] ?? currentTexts(YES_OR_NO)[text] ?? text;
}
