// These functions weigh what a seat's signals and omissions suggest but do not prove.
import {
  cardsOfSuit,
  cloneHand,
  NO_CARDS,
  only,
  pairedKoenige,
  pairOf,
  refuseMeldingNow,
  refuseRob,
  sevenOf,
  sideAt,
  type Signal,
  SUITS,
  talonLasts,
  withoutFirst,
} from '@gaigel/rules';
import { beliefIn, NO_BELIEFS, worthSignalling } from '../common/beliefs';
import type { Knowledge } from '../common/knowledge';
import { HIGH_CARDS } from '../learned/inputs';
import type { Likelihood } from './card-tracker';

/** Each of these is the probability that a seat behaves in this way. */
const KEEPS_A_PAIR_QUIET = 0.03;
const LEAVES_THE_FACE_UP_CARD = 0.05;
const SIGNALS_FALSELY = 0.03;
const KEEPS_NEWS_FROM_PARTNER = 0.08;
const ASKS_WITHOUT_HIGH_CARD = 0.15;
/** The probability, for each turn, that an opponent's news stays unnoticed. */
const NEWS_GOES_UNNOTICED = 0.8;
/** People signal now and then, or never. A seat that has been seen to signal is rarely a careless one. */
export const HABITS = {
  afterASignal: { idleSilence: 0.04, careless: 0.02 },
  withoutAny: { idleSilence: 0.25, careless: 0.2 },
};

export function likelihoodOfSignal({ hand: before }: Knowledge, signal: Signal): Likelihood {
  const hand = cloneHand(before);
  if (signal.kind === 'lead' || signal.kind === 'koenigOrOber') {
    const suit = SUITS.indexOf(signal.suit);
    const [cards, otherwise] =
      signal.kind === 'lead'
        ? [cardsOfSuit(suit) & HIGH_CARDS, ASKS_WITHOUT_HIGH_CARD]
        : [pairOf(suit), SIGNALS_FALSELY];
    return (held) => (held.once & cards ? 1 : otherwise);
  }
  const belief = beliefIn(hand, signal);
  return (held) => (belief & ~worthSignalling(hand, held) ? SIGNALS_FALSELY : 1);
}

/** Weighs a hand by the melds and robs that the seat could have made with it by now. */
export function likelihoodOfOmissions(known: Knowledge, seat: number): Likelihood {
  const hand = cloneHand(known.hand);
  const { held: shown, melded } = hand.seats[seat]!;
  const diss = only(sevenOf(hand.trumps));
  shown.once |= diss;
  const couldRob = hand.claimant === null && refuseRob(hand, seat) === null;
  const couldMeld =
    refuseMeldingNow(hand, seat) === null && (talonLasts(hand) || hand.rules.options.meldAfterTalon);
  return (held) => {
    const likelihood = couldRob && held.once & diss ? LEAVES_THE_FACE_UP_CARD : 1;
    const unmelded = (held.once & ~melded.once) | (held.twice & ~melded.twice);
    return couldMeld && pairedKoenige(unmelded) !== NO_CARDS ? likelihood * KEEPS_A_PAIR_QUIET : likelihood;
  };
}

/** Weighs a hand by what a seat that does signal has not been seen to tell of it. */
export function likelihoodOfSilence(known: Knowledge, seat: number): Likelihood {
  const hand = cloneHand(known.hand);
  const untold = ~known.signalled[seat]!;
  const perNews =
    sideAt(hand, seat) === sideAt(hand, known.seat) ? KEEPS_NEWS_FROM_PARTNER : NEWS_GOES_UNNOTICED;
  return (held) => {
    let likelihood = 1;
    for (let news = worthSignalling(hand, held) & untold; news !== NO_BELIEFS; news = withoutFirst(news))
      likelihood *= perNews;
    return likelihood;
  };
}
