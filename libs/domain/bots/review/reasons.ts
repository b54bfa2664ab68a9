import {
  type Card,
  type CardId,
  cardOf,
  type Hand,
  has,
  hasUncalledWin,
  heldBy,
  idOf,
  only,
  PAIR_CARDS,
  pairOf,
  pointsOfId,
  refuseMeld,
  sideStateAt,
  suitIdOf,
  SUITS,
  talonLasts,
} from '@gaigel/rules';
import { meanOf } from '../common/statistics';
import { Facts } from './facts';
import { isFalseCall, type Plan } from './plans';
import type { MadeMove } from './timeline';
import { rounded } from './trial';

/** Each kind of reason, with what its figures `made` and `advised` measure. */
export const REASONS = {
  falseAus: 'The seat called Aus with only `points`. The figures are the chances of winning.',
  falseChallenge: 'The challenged side had not übergaigelt. The figures are the chances of winning.',
  missedAus: 'The seat had `points` and did not call Aus. The figures are the chances of winning.',
  missedChallenge: 'The seat let an Übergaigeln pass. The figures are the chances of winning.',
  missedMeld:
    'The seat played `card` from a pair that it could have melded. The figures say how often it melds that suit.',
  brokePair:
    'The seat played `card` from a pair that it could not meld yet. The figures say how often it melds that suit.',
  missedRob: 'The seat did not rob the face-up `card`. The figures are the chances of winning.',
  missedFinish:
    "This trick could have won the hand. The figures say how often the seat's side goes out with it.",
  letThemOut: 'This trick could lose the hand. The figures say how often the opponents go out with it.',
  gaveAwayCard:
    'The seat gave away `card`, an Ass or a Zehner. The figures say how often the opponents take it, now or later.',
  leftTrick: 'The seat left the opponents a trick of about `points`. The figures say how often they take it.',
  needlessTrump:
    'The side would have taken the trick without the trump `card`. The figures are the mean points that the trump takes in a later trick.',
  spentTrump:
    'The seat spent the trump `card` too early. The figures are the mean points of the trick that it takes, now or later.',
  withheldPoints:
    "The seat did not add `card` to its partner's trick. The figures are the mean points that the side gets from the trick.",
  gaveUpMeld:
    'The seat played `card`, whose mate it might have drawn. The figures say how often it melds that suit.',
} as const;

export type ReasonKind = keyof typeof REASONS;

export interface Reason {
  kind: ReasonKind;
  card: Card | null;
  points: number | null;
  /** The figure after the move made, and after the advised move on the same deals. */
  made: number;
  advised: number;
}

export interface Comparison {
  made: MadeMove;
  advised: Plan;
  /** Whether the advice is to rob, and owes most of its gain to that. */
  robMatters: boolean;
}

/** A reason that may apply, if the playouts bear it out. */
interface Claim {
  kind: ReasonKind;
  card?: CardId;
  points?: number;
  figure: (facts: Facts) => number | boolean;
  /** How much higher the figure must be after the advised move. A negative gap means lower. */
  minGap: number;
}

/** The deals on which a fact differs must account for this share of the loss. */
const MIN_SHARE_OF_LOSS = 0.5;
const HIGH_CARD = 10;
const RICH_TRICK = 10;
/** A trick or a card counts as lost if that happens this much more often. */
const OFTEN = 0.3;
const RARELY = 0.05;
const SOME_POINTS = 3;

/** Returns the first reason that the playouts bear out. Both lists hold the ends of the same deals. */
export function reasonFor(comparison: Comparison, afterMade: Hand[], afterAdvised: Hand[]): Reason | null {
  const { seat, before } = comparison.made;
  const [made, advised] = [afterMade, afterAdvised].map((ends) =>
    ends.map((end) => new Facts(before.hand, seat, end)),
  ) as [Facts[], Facts[]];
  const losses = made.map(({ isWon }, deal) => Number(advised[deal]!.isWon) - Number(isWon));

  const claims = [...claimsOfCall(comparison), ...claimsOfCard(comparison, made, advised)];
  for (const { kind, card, points, figure, minGap } of claims) {
    const gaps = made.map((facts, deal) => (Number(figure(advised[deal]!)) - Number(figure(facts))) / minGap);
    const explained = meanOf(losses.map((loss, deal) => (gaps[deal]! > 0 ? loss : 0)));
    if (meanOf(gaps) < 1 || explained < MIN_SHARE_OF_LOSS * meanOf(losses)) continue;
    return {
      kind,
      card: card === undefined ? null : cardOf(card),
      points: points ?? null,
      made: rounded(mean(made, figure)),
      advised: rounded(mean(advised, figure)),
    };
  }
  return null;
}

function mean(playouts: Facts[], figure: Claim['figure']): number {
  return meanOf(playouts.map((facts) => Number(figure(facts))));
}

/** These reasons follow from the rules, and the playouts only tell what they cost. */
function byRule(kind: ReasonKind, details: Pick<Claim, 'card' | 'points'> = {}): Claim {
  return { kind, ...details, figure: ({ isWon }) => isWon, minGap: Number.EPSILON };
}

function claimsOfCall({ made: { seat, move, before }, advised }: Comparison): Claim[] {
  const { hand } = before;
  const { points } = sideStateAt(hand, seat);
  if (isFalseCall(hand, seat, move))
    return [move.verb === 'aus' ? byRule('falseAus', { points }) : byRule('falseChallenge')];
  if (hasUncalledWin(hand, seat)) return [byRule('missedAus', { points })];
  return advised[0]?.verb === 'challenge' ? [byRule('missedChallenge')] : [];
}

/** Lists what may be wrong with a card, the most telling first. */
function* claimsOfCard(comparison: Comparison, made: Facts[], advised: Facts[]): Generator<Claim> {
  const { seat, move, before } = comparison.made;
  if (!('card' in move)) return;
  const { hand } = before;
  const card = idOf(move.card);
  const suit = suitIdOf(card);
  const instead = comparison.advised.find(({ playsCard }) => playsCard)?.target;
  const meldsSuit = (facts: Facts): boolean => facts.melds(SUITS[suit]!);
  const holdsMate = (heldBy(hand, seat).once & pairOf(suit) & ~only(card)) !== 0;

  if (has(PAIR_CARDS, card) && holdsMate) {
    const kind = refuseMeld(hand, seat, suit) === null ? 'missedMeld' : 'brokePair';
    yield { kind, card, figure: meldsSuit, minGap: OFTEN };
  }
  if (comparison.robMatters) yield byRule('missedRob', { card: hand.talon[0]! });
  if (instead === undefined || instead === card) return;

  yield { kind: 'missedFinish', figure: (facts) => facts.endsWithTrick && facts.isWon, minGap: 0.15 };
  yield { kind: 'letThemOut', figure: (facts) => facts.endsWithTrick && !facts.isWon, minGap: -0.15 };

  const isLeft = ({ taker }: Facts): boolean => taker === 'opponent';
  const theirPoints = (facts: Facts): number => (isLeft(facts) ? facts.trickPoints : 0);
  const ourPoints = (facts: Facts): number => facts.trickPoints - theirPoints(facts);
  // A card is not given away if the advised one hands the opponents as much.
  const givesMore = mean(made, theirPoints) - mean(advised, theirPoints) >= SOME_POINTS;
  if (givesMore && pointsOfId(card) >= HIGH_CARD)
    yield { kind: 'gaveAwayCard', card, figure: (facts) => facts.loses(card), minGap: -OFTEN / 2 };

  const worth = Math.round(mean(made, theirPoints) / mean(made, isLeft));
  if (givesMore && worth >= RICH_TRICK)
    yield { kind: 'leftTrick', points: worth, figure: isLeft, minGap: -OFTEN };

  if (suit === hand.trumps && talonLasts(hand)) {
    const taken = (facts: Facts): number => facts.pointsTakenWith(card);
    const takenLater = (facts: Facts): number => (facts.playsNow(card) ? 0 : taken(facts));
    if (suitIdOf(instead) !== suit && mean(advised, isLeft) <= RARELY)
      yield { kind: 'needlessTrump', card, figure: takenLater, minGap: SOME_POINTS };
    yield { kind: 'spentTrump', card, figure: taken, minGap: SOME_POINTS };
  }
  if (pointsOfId(instead) >= HIGH_CARD && mean(advised, ({ taker }) => taker === 'partner') >= 0.5)
    yield { kind: 'withheldPoints', card: instead, figure: ourPoints, minGap: SOME_POINTS };
  if (has(PAIR_CARDS, card) && !holdsMate) yield { kind: 'gaveUpMeld', card, figure: meldsSuit, minGap: 0.1 };
}
