import { invalidInput, type Refusal } from '@gaigel/refusal';
import type { WrittenResult } from './events';
import { bestFirst, type TableMatch } from './table-match';

/** The least and the most that one hand gives to all sides together. */
const PER_HAND = {
  prizePoints: { min: 9, max: 9, name: 'prize points' },
  handsWon: { min: 1, max: 1, name: 'hands won' },
  stakes: { min: 1, max: 2, name: 'stakes' },
} as const;

/** The ways in which three sides share a hand where nobody stays blank. */
const FULL_SHARES = [
  [5, 3, 1],
  [5, 1, 3],
  [3, 5, 1],
  [3, 1, 5],
  [1, 5, 3],
  [1, 3, 5],
];

function sumOf(scores: number[]): number {
  return scores.reduce((sum, score) => sum + score, 0);
}

/** The most that one side can have at the end of a match. */
export function maxScoreIn({ format, unit, tiesStand }: TableMatch): number {
  if (format.kind !== 'hands') return format.pool;
  return PER_HAND[unit as keyof typeof PER_HAND].max * (format.hands + Number(!tiesStand));
}

export function rangeRefusal(field: string, score: number, max: number): Refusal | null {
  return score >= 0 && score <= max
    ? null
    : invalidInput(field, `A round's score is from 0 to ${max}, not ${score}.`, 'SCORE_OUT_OF_RANGE');
}

/** Refuses scores, in the order of a table's sides, that lie outside the format. A correction may be anything else. */
export function scoresRefusal(match: TableMatch, sides: number, scores: number[]): Refusal | null {
  if (scores.length !== sides)
    return invalidInput('scores', `Give a score for each of the ${sides} sides, not ${scores.length}.`);
  const max = maxScoreIn(match);
  const refusal = scores.map((score) => rangeRefusal('scores', score, max)).find(Boolean);
  if (refusal) return refusal;
  const total = sumOf(scores);
  return match.unit === 'held' && total > max
    ? invalidInput('scores', `The scores may add up to at most ${max}, not ${total}.`, 'SCORES_EXCEED_POOL')
    : null;
}

/**
 * Whether hands of 5-3-1, 6-3-0 and 9-0-0 give these scores. Three hands of the same 5-3-1 can always be
 * exchanged for hands of the other two kinds, which give any multiples of three except 3-3-3.
 */
function arePrizePoints(scores: number[], shares = FULL_SHARES): boolean {
  const [share, ...others] = shares;
  if (scores.some((score) => score < 0)) return false;
  if (!share) return scores.every((score) => score % 3 === 0) && scores.some((score) => score !== 3);
  return [0, 1, 2].some((times) =>
    arePrizePoints(
      scores.map((score, side) => score - times * share[side]!),
      others,
    ),
  );
}

/** The least and the most hands in which the sides can have made these scores. */
function handsBehind(unit: keyof typeof PER_HAND, scores: number[]): { least: number; most: number } {
  const most = sumOf(scores) / PER_HAND[unit].min;
  return { least: unit === 'stakes' ? sumOf(scores.map((score) => Math.ceil(score / 2))) : most, most };
}

function fitHands(unit: keyof typeof PER_HAND, scores: number[], hands: number): boolean {
  const { least, most } = handsBehind(unit, scores);
  return least <= hands && hands <= most;
}

/** Whether the sides were level after the last hand, and one more gave these scores. */
function followATie(
  match: TableMatch,
  unit: keyof typeof PER_HAND,
  scores: number[],
  hands: number,
): boolean {
  const [best, second] = bestFirst(match, scores) as [number, number];
  return (
    !match.tiesStand &&
    scores.length === 2 &&
    best - second <= PER_HAND[unit].max &&
    fitHands(unit, [second, second], hands)
  );
}

function handsRefusal(match: TableMatch, hands: number, { scores, cutShort }: WrittenResult): Refusal | null {
  const unit = match.unit as keyof typeof PER_HAND;
  const { min, max, name } = PER_HAND[unit];
  const total = sumOf(scores);
  const { least } = handsBehind(unit, scores);
  const fits = cutShort ? least <= hands && Number.isInteger(least) : fitHands(unit, scores, hands);
  if (fits || followATie(match, unit, scores, hands)) {
    if (unit !== 'prizePoints' || arePrizePoints(scores)) return null;
    return invalidInput(
      'scores',
      `No hands of 5-3-1, 6-3-0 and 9-0-0 add up to ${scores.join('-')}.`,
      'SCORES_IMPOSSIBLE',
    );
  }
  const due = min === max ? `${min * hands}` : `${min * hands} to ${max * hands}`;
  const sums = `The ${name} of ${hands} ${hands === 1 ? 'hand' : 'hands'} add up to ${due}, but these add up to ${total}.`;
  if (total > max * hands) return invalidInput('scores', sums, 'SCORES_TOO_HIGH');
  if (least > hands)
    return invalidInput('scores', `These stakes need ${least} hands, not ${hands}.`, 'SCORES_TOO_HIGH');
  return cutShort
    ? invalidInput(
        'scores',
        `Each hand gives ${min} ${name}, but these add up to ${total}.`,
        'SCORES_IMPOSSIBLE',
      )
    : invalidInput('scores', `${sums} If the table stopped early, set cutShort.`, 'SCORES_TOO_LOW');
}

/** Refuses a result that no play in the format can give. */
export function resultRefusal(match: TableMatch, sides: number, result: WrittenResult): Refusal | null {
  const { format, tiesStand } = match;
  const { scores, cutShort } = result;
  const refusal =
    scoresRefusal(match, sides, scores) ??
    (format.kind === 'hands' ? handsRefusal(match, format.hands, result) : null);
  if (refusal || cutShort) return refusal;
  const [best, second] = bestFirst(match, scores);
  if (format.kind !== 'hands' && (best !== 0 || second === 0))
    return invalidInput(
      'scores',
      'At the end the winner holds none, and the loser at least one. If the table stopped early, set cutShort.',
      'MATCH_UNDECIDED',
    );
  return best === second && !tiesStand
    ? invalidInput(
        'scores',
        'This match needs a winner, so sides that are level play one more hand.',
        'SCORES_LEVEL',
      )
    : null;
}
