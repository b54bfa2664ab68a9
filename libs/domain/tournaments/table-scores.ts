import { invalidInput, type Refusal } from '@gaigel/refusal';
import type { TournamentSettings } from './settings';

const MAX_PRIZE_POINTS_IN_A_HAND = 9;
const MAX_STAKE = 2;

/** The most that one side can have at the end of a round: prize points, stakes, or Deckel or Striche held. */
export function maxScoreIn({ kind, format }: TournamentSettings): number {
  if (format.kind !== 'hands') return format.pool;
  // Pairs that are level play one more hand.
  return kind === 'preisgaigel' ? MAX_PRIZE_POINTS_IN_A_HAND * format.hands : MAX_STAKE * (format.hands + 1);
}

export function rangeRefusal(field: string, score: number, max: number): Refusal | null {
  return score >= 0 && score <= max
    ? null
    : invalidInput(field, `A round's score is from 0 to ${max}, not ${score}.`, 'SCORE_OUT_OF_RANGE');
}

/** Refuses scores, in the order of a table's sides, that the format cannot give. */
export function scoresRefusal(settings: TournamentSettings, sides: number, scores: number[]): Refusal | null {
  if (scores.length !== sides)
    return invalidInput('scores', `Give a score for each of the ${sides} sides, not ${scores.length}.`);
  const max = maxScoreIn(settings);
  const refusal = scores.map((score) => rangeRefusal('scores', score, max)).find(Boolean);
  if (refusal) return refusal;
  const total = scores.reduce((sum, score) => sum + score);
  return settings.format.kind !== 'hands' && total > max
    ? invalidInput('scores', `The scores may add up to at most ${max}, not ${total}.`, 'SCORES_EXCEED_POOL')
    : null;
}

/** Sorts scores best first. Fewer Deckel or Striche are better, but more stakes or prize points. */
export function bestFirst({ format }: TournamentSettings, scores: number[]): number[] {
  return scores.toSorted((one, other) => (format.kind === 'hands' ? other - one : one - other));
}

/** The side that is ahead, or null if the best are level. */
export function winnerBy(settings: TournamentSettings, scores: number[]): number | null {
  const [best, second] = bestFirst(settings, scores);
  return best === second ? null : scores.indexOf(best!);
}
