import type { Separator } from '@gaigel/csv';
import { defineTexts, type Texts, useTexts } from './texts';

export interface Formats {
  number: (value: number, digits?: number) => string;
  /** Formats a share between 0 and 1. */
  percent: (value: number, digits?: number) => string;
  date: (at: string | Date) => string;
  dateTime: (at: string | Date) => string;
  list: (items: string[]) => string;
}

function formatsFor(locale: string): Formats {
  const fixed = (digits: number): Intl.NumberFormatOptions => ({
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return {
    number: (value, digits = 0) => value.toLocaleString(locale, fixed(digits)),
    percent: (value, digits = 0) => value.toLocaleString(locale, { style: 'percent', ...fixed(digits) }),
    date: (at) => new Date(at).toLocaleDateString(locale, { dateStyle: 'medium' }),
    dateTime: (at) => new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}

export const FORMATS: Texts<Formats> = { de: formatsFor('de-DE'), en: formatsFor('en-GB') };

export function useFormats(): Formats {
  return useTexts(FORMATS);
}

/** The form of CSV that a spreadsheet in each language opens with a double click. */
export const CSV_SEPARATOR = defineTexts<Separator>({ en: 'comma', de: 'semicolon' });
