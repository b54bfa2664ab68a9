import { Refusal } from '@gaigel/refusal';

export const MAX_ROWS = 20_000;

/** A list is never cut, so one that is too long is refused. */
export function checkRowCount(rows: number): void {
  if (rows <= MAX_ROWS) return;
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `The statistics of one request have at most ${MAX_ROWS} rows together. Narrow them with \`from\` and \`until\`, or with \`first\`.`,
    { reason: 'TOO_MANY_ROWS' },
  );
}
