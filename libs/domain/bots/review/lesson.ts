import { sideOf } from '@gaigel/rules';
import { highest } from '../common/basic-moves';
import { meanOf } from '../common/statistics';
import { MARKS } from './decision';
import type { ReviewedMove } from './part';
import { rounded } from './trial';

export const VERDICTS = {
  mistake: 'The player made a marked move.',
  wellPlayed: 'The player made no marked move, and won.',
  badCards: 'The player made no marked move. The deal and the draws cost the most.',
  partnerMistakes: "The player made no marked move. The partners' marked moves cost the most.",
  standInMistakes: "The player made no marked move. Their stand-in's marked moves cost the most.",
  smallLosses: 'The player made no marked move, but their small losses together cost the most.',
  noClearCause: 'The player made no marked move, and neither the cards nor the play explain the defeat.',
} as const;

export type Verdict = keyof typeof VERDICTS;

/** What luck and play did to a side's chance of winning. */
export interface Balance {
  /** The chance after the deal, less an even share. */
  deal: number;
  /** The sum of what each draw changed. */
  draws: number;
  /** The sum of the losses of the player's own decisions, marked or not. */
  ownLoss: number;
  /** The sums of the marked losses of the seat's partners, and of its stand-in. */
  partnerLoss: number;
  standInLoss: number;
}

export interface Lesson {
  verdict: Verdict;
  /** The player's marked move with the largest loss, by its index among the moves, or null if they made none. */
  costliest: { index: number; loss: number } | null;
  balance: Balance;
}

/** A cause is named only if it cost as much as this, which is well above the noise of a hand's sums. */
const MIN_CAUSE = 1.5 * MARKS.mistake;

/** `dealt` holds each side's chance after the deal. */
export function lessonFor(seat: number, players: number, dealt: number[], moves: ReviewedMove[]): Lesson {
  const side = sideOf(seat, players);
  const sum = (of: (made: ReviewedMove) => number): number =>
    rounded(moves.reduce((total, made) => total + of(made), 0));
  const isOwn = (made: ReviewedMove): boolean => made.seat === seat && !made.standIn;
  const isPartners = (made: ReviewedMove): boolean =>
    made.seat !== seat && sideOf(made.seat, players) === side;
  const markedLoss = ({ decision }: ReviewedMove): number => (decision?.mark ? decision.loss : 0);

  const balance = {
    deal: rounded(dealt[side]! - 1 / dealt.length),
    draws: sum(({ chances, beforeDraw }) => (beforeDraw ? chances[side]! - beforeDraw[side]! : 0)),
    ownLoss: Math.max(
      sum((made) => (isOwn(made) ? (made.decision?.loss ?? 0) : 0)),
      0,
    ),
    partnerLoss: sum((made) => (isPartners(made) ? markedLoss(made) : 0)),
    standInLoss: sum((made) => (made.seat === seat && made.standIn ? markedLoss(made) : 0)),
  };
  const costliest = highest(
    moves.filter((made) => isOwn(made) && markedLoss(made) > 0),
    markedLoss,
  );
  if (costliest)
    return {
      verdict: 'mistake',
      costliest: { index: moves.indexOf(costliest), loss: markedLoss(costliest) },
      balance,
    };
  const isWon = (moves.at(-1)?.chances ?? dealt)[side] === 1;
  return { verdict: isWon ? 'wellPlayed' : causeOfDefeat(balance), costliest: null, balance };
}

/**
 * Joins a player's lessons from the hands of a match, of which there is at least one. `hand` is the place of the
 * hand with the costliest move. The balance is the mean of the lost hands, or of all if none was lost.
 */
export function lessonOfMatch(
  hands: { lesson: Lesson; isWon: boolean }[],
  isMatchWon: boolean,
): Lesson & { hand: number | null } {
  const lost = hands.filter(({ isWon }) => !isWon);
  const mean = (part: keyof Balance): number =>
    rounded(meanOf((lost.length > 0 ? lost : hands).map(({ lesson }) => lesson.balance[part])));
  const balance = {
    deal: mean('deal'),
    draws: mean('draws'),
    ownLoss: mean('ownLoss'),
    partnerLoss: mean('partnerLoss'),
    standInLoss: mean('standInLoss'),
  };
  const worst = highest(hands, ({ lesson }) => lesson.costliest?.loss ?? -Infinity);
  if (worst) return { ...worst.lesson, balance, hand: hands.indexOf(worst) };
  const verdict = isMatchWon || lost.length === 0 ? 'wellPlayed' : causeOfDefeat(balance);
  return { verdict, costliest: null, balance, hand: null };
}

function causeOfDefeat({ deal, draws, ownLoss, partnerLoss, standInLoss }: Balance): Verdict {
  const costs: [Verdict, number][] = [
    ['badCards', -deal - draws],
    ['partnerMistakes', partnerLoss],
    ['standInMistakes', standInLoss],
    ['smallLosses', ownLoss],
  ];
  const [cause, cost] = highest(costs, ([, each]) => each)!;
  return cost >= MIN_CAUSE ? cause : 'noClearCause';
}
