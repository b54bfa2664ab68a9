/** How long the others wait for a node that has gone silent over a review. */
export const HOLD_MS = 30_000;

/** A hold that reaches further than any node grants one was made before the clock was set back, and is over. */
export function isHeld({ heldUntil }: { heldUntil: number }): boolean {
  const leftMs = heldUntil - Date.now();
  return leftMs > 0 && leftMs <= 2 * HOLD_MS;
}
