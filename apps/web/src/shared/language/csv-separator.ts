import type { Separator } from '@gaigel/csv';
import { defineTexts } from './texts';

/** The form of CSV that a spreadsheet in each language opens with a double click. */
export const CSV_SEPARATOR = defineTexts<Separator>({ en: 'comma', de: 'semicolon' });
