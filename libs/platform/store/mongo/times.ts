import type { AnyCollection, Scalar, StoredDocument, TimeForm } from '../document-store';

type Convert = (value: unknown, form: TimeForm) => unknown;

/** Returns a copy whose times are BSON dates. A value that would not be read back the same stays as it is. */
export function withDates(collection: AnyCollection, document: StoredDocument): StoredDocument {
  return convertTimes(collection, document, (value, form) => dateOf(value, form) ?? value);
}

/** Returns the document as the code wrote it. A document that was stored without dates is returned unchanged. */
export function withoutDates<Document extends StoredDocument>(
  collection: AnyCollection,
  document: Document,
): Document {
  return convertTimes(collection, document, (value, form) =>
    value instanceof Date ? timeOf(value, form) : value,
  );
}

/** Converts a condition's value to a date if the path holds a time. Any other value would silently match nothing. */
export function operandOf({ times }: AnyCollection, path: string, value: Scalar): Scalar | Date {
  if (!times || !Object.hasOwn(times, path)) return value;
  const date = dateOf(value, times[path]!);
  if (!date) throw new TypeError(`The condition on ${path} needs a time in the form in which it is written.`);
  return date;
}

function dateOf(value: unknown, form: TimeForm): Date | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const date = new Date(value);
  return timeOf(date, form) === value ? date : null;
}

/** Unlike `toISOString`, `toJSON` does not throw at a date that is out of range. */
function timeOf(date: Date, form: TimeForm): string | number {
  return form === 'text' ? date.toJSON() : date.getTime();
}

function convertTimes<Document>(
  { times = {} }: AnyCollection,
  document: Document,
  convert: Convert,
): Document {
  let converted: unknown = document;
  for (const [path, form] of Object.entries(times))
    converted = convertAt(converted, path.split('.'), (value) => convert(value, form));
  return converted as Document;
}

/** Copies what lies on the path, and shares the rest. */
function convertAt(value: unknown, path: string[], convert: (value: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => convertAt(item, path, convert));
  const [name, ...rest] = path;
  if (name === undefined) return convert(value);
  if (typeof value !== 'object' || value === null || !(name in value)) return value;
  return { ...value, [name]: convertAt((value as Record<string, unknown>)[name], rest, convert) };
}
