// The server judges every result. This only saves typing, and words its refusals.
import type { Round } from '../formats';

export type Match = Pick<Round, 'unit' | 'format' | 'tiesStand'>;

const PRIZE_POINTS_PER_HAND = 9;

/** Returns the least and the most that a table's scores add up to, or null in a match for Deckel or Striche. */
export function sumDue({ unit, format: { hands } }: Match): [least: number, most: number] | null {
  if (hands === null) return null;
  const least = unit === 'prizePoints' ? PRIZE_POINTS_PER_HAND * hands : hands;
  return [least, unit === 'stakes' ? 2 * least : least];
}

export function sumOf(scores: number[]): number {
  return scores.reduce((sum, score) => sum + score, 0);
}

/** Returns the last side's score if the others determine it, or else null. */
export function lastScoreOf(match: Match, typed: string[]): number | null {
  const others = typed.slice(0, -1);
  if (others.includes('')) return null;
  const given = sumOf(others.map(Number));
  const due = sumDue(match);
  if (!due) return given > 0 ? 0 : null;
  const [least, most] = due;
  // Sides that were level have played one more hand, so a score of about half leaves the other open.
  const mayFollowTie = !match.tiesStand && [least / 2, least / 2 + 1].includes(given);
  return least === most && given <= most && !mayFollowTie ? most - given : null;
}

/** Returns the scores with the last one filled in, or null while one is missing. */
export function scoresOf(match: Match, typed: string[]): number[] | null {
  const whole = typed.at(-1) === '' ? typed.with(-1, String(lastScoreOf(match, typed) ?? '')) : typed;
  return whole.includes('') ? null : whole.map(Number);
}
