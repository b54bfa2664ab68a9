import type { Move } from '@gaigel/rules';

/** Of the moves that several seats want to make: calls and melds come before the next card, which could cost a side its chance. */
export function mostUrgent<Wish extends { move: Move }>(wishes: Wish[]): Wish | null {
  return (
    wishes.find(({ move }) => move.verb === 'aus') ??
    wishes.find(({ move }) => !('card' in move)) ??
    wishes[0] ??
    null
  );
}
