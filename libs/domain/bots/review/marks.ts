/** The least loss of each, as a share. */
export const MARKS = { blunder: 0.2, mistake: 0.1, inaccuracy: 0.04 } as const;
export type Mark = keyof typeof MARKS;

/** With 20 batches, a move that loses nothing shows a loss of so many standard errors once in 270 times. */
export const ERRORS_TO_BE_SURE = 3;

export function markOf(loss: number, error: number): Mark | null {
  if (loss <= ERRORS_TO_BE_SURE * error) return null;
  return (Object.keys(MARKS) as Mark[]).find((mark) => loss >= MARKS[mark]) ?? null;
}

/** From 1 for no loss, down to 0 for a blunder. */
export function scoreOfLoss(loss: number): number {
  return Math.min(Math.max(1 - loss / MARKS.blunder, 0), 1);
}
