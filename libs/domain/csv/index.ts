// These are the options with which Gaigel writes CSV. The server and the web app each pass them to their own
// build of csv-stringify.

export const SEPARATORS = ['comma', 'semicolon'] as const;

export type Separator = (typeof SEPARATORS)[number];

export interface CsvOptions {
  delimiter: string;
  bom: boolean;
  escape_formulas: boolean;
  cast: { boolean: (value: boolean) => string; number: (value: number) => string };
}

/**
 * `semicolon` is the form that a German Excel opens with a double click: it also has decimal commas and a byte
 * order mark. In both forms, text that a spreadsheet would run as a formula gets an apostrophe in front.
 */
export function csvOptions(separator: Separator): CsvOptions {
  const isGerman = separator === 'semicolon';
  return {
    delimiter: isGerman ? ';' : ',',
    bom: isGerman,
    escape_formulas: true,
    cast: { boolean: String, number: isGerman ? (value) => String(value).replace('.', ',') : String },
  };
}
