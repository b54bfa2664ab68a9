/** JSON text. A long one stays in pieces, because joining and encoding it in one go would hold up the thread. */
export type Json = string | Json[];

/** Texts up to this length are joined into one string. */
export const PIECE_LENGTH = 32_768;

/** Joins the parts with commas, and puts the brackets around them. */
export function enclose(open: string, parts: Json[], close: string): Json {
  let length = 0;
  for (const part of parts) length += typeof part === 'string' ? part.length : Infinity;
  if (length <= PIECE_LENGTH) return open + (parts as string[]).join(',') + close;
  return [open, parts.flatMap((part, index) => (index === 0 ? [part] : [',', part])), close];
}

export function surround(before: string, json: Json, after = ''): Json {
  return typeof json === 'string' ? before + json + after : [before, json, after];
}

/** Yields the text in pieces of about the same length, and always at least one. */
export function* piecesOf(json: Json): Generator<string, void> {
  const open = [[json].values()];
  let piece = '';
  while (open.length > 0) {
    const { done, value } = open.at(-1)!.next();
    if (done) open.pop();
    else if (typeof value !== 'string') open.push(value.values());
    else if (piece.length < PIECE_LENGTH) piece += value;
    else {
      yield piece;
      piece = value;
    }
  }
  yield piece;
}

/** Returns the length of the text in characters. */
export function lengthOf(json: Json): number {
  return typeof json === 'string' ? json.length : json.reduce((sum, part) => sum + lengthOf(part), 0);
}
