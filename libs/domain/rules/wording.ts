const MAX_QUOTE_LENGTH = 40;

/** Lists alternatives in words, such as "2, 3, 4 or 6". */
export function oneOf(values: readonly (boolean | number | string)[]): string {
  const words = values.map(String);
  return words.length === 1 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)!}`;
}

/** Quotes somebody's input, made short and harmless enough for a one-line message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}
