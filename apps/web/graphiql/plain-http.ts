import { copy } from '../src/shared/ui/copy';

/** GraphiQL's copy buttons and query builder count on two things that only a secure context has. */
export function fillInForPlainHttp(): void {
  if (isSecureContext) return;
  const writeText = (text: string): Promise<void> => Promise.resolve(text).then(copy);
  Object.assign(navigator, { clipboard: { writeText } });
  // GraphiQL uses this id only to tell the rows of a list apart, so it need not look like a UUID.
  Object.assign(crypto, { randomUUID: () => crypto.getRandomValues(new Uint32Array(4)).join('-') });
}
