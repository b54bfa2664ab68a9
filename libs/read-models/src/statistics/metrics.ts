import {
  type Deed,
  type HandFacts,
  LONGEST_THOUGHT_SECONDS,
  type SeatFacts,
  TICKS_PER_SECOND,
} from './facts';

export type Metric = {
  kind: 'rate' | 'mean';
  description: string;
  /** Samples are whole numbers; this many make one unit of the metric. */
  scale?: number;
} & (
  | { per: 'side' | 'seat'; sample(seat: SeatFacts, hand: HandFacts): number | boolean }
  | { per: 'occasion'; samples(seat: SeatFacts): (number | boolean)[] }
);

function times(deed: Deed): (seat: SeatFacts) => number {
  return ({ deeds }) => deeds.filter((done) => done === deed).length;
}

function anyOf(...wanted: Deed[]): (seat: SeatFacts) => boolean {
  return ({ deeds }) => deeds.some((deed) => wanted.includes(deed));
}

function outcomes(hit: Deed, miss: Deed): (seat: SeatFacts) => boolean[] {
  return ({ deeds }) => deeds.filter((deed) => deed === hit || deed === miss).map((deed) => deed === hit);
}

/** The one declaration of every metric. The stored totals, the API and the manual's table follow from it. */
export const METRICS = {
  winRate: {
    kind: 'rate',
    per: 'side',
    description: 'Hands in which the side came first.',
    sample: ({ won }) => won,
  },
  points: {
    kind: 'mean',
    per: 'side',
    description: "The side's points in a hand, from tricks, melds and bonuses.",
    sample: ({ points }) => points,
  },
  gigackelGiven: {
    kind: 'rate',
    per: 'side',
    description: 'Hands that the side won as a Gigackel.',
    sample: ({ won }, { gigackel }) => gigackel && won,
  },
  gigackelTaken: {
    kind: 'rate',
    per: 'side',
    description: 'Hands that the side lost as a Gigackel.',
    sample: ({ won, wonByStandIn }, { gigackel }) => gigackel && !won && !wonByStandIn,
  },
  twenties: {
    kind: 'mean',
    per: 'seat',
    description: 'Pairs melded in a plain suit, per hand.',
    sample: times('twenty'),
  },
  forties: {
    kind: 'mean',
    per: 'seat',
    description: 'Pairs melded in trumps, per hand.',
    sample: times('forty'),
  },
  robs: { kind: 'mean', per: 'seat', description: '`rob` moves per hand.', sample: times('rob') },
  claims: { kind: 'mean', per: 'seat', description: '`claim` moves per hand.', sample: times('claim') },
  ausCalls: {
    kind: 'rate',
    per: 'seat',
    description: 'Hands in which the player called Aus, rightly or not.',
    sample: anyOf('trueAus', 'falseAus'),
  },
  untergaigeln: {
    kind: 'rate',
    per: 'occasion',
    description: 'Of the Aus calls, those made below 101.',
    samples: outcomes('falseAus', 'trueAus'),
  },
  uebergaigeln: {
    kind: 'rate',
    per: 'seat',
    description: 'Hands in which the player played a card when they could have called Aus, caught or not.',
    sample: anyOf('uebergaigelt'),
  },
  challenges: {
    kind: 'rate',
    per: 'seat',
    description: 'Hands in which the player challenged another side.',
    sample: anyOf('trueChallenge', 'falseChallenge'),
  },
  challengesUpheld: {
    kind: 'rate',
    per: 'occasion',
    description: 'Of the challenges, those that were right.',
    samples: outcomes('trueChallenge', 'falseChallenge'),
  },
  openingWinRate: {
    kind: 'rate',
    per: 'occasion',
    description: 'Of the hands that the player opened, those won.',
    samples: ({ deeds, won }) => (deeds.includes('opening') ? [won] : []),
  },
  forehandWinRate: {
    kind: 'rate',
    per: 'occasion',
    description: 'Of the hands as forehand, those won.',
    samples: ({ position, won }) => (position === 0 ? [won] : []),
  },
  thinkingSeconds: {
    kind: 'mean',
    per: 'occasion',
    scale: TICKS_PER_SECOND,
    description: `Seconds from the deal or the previous card to the player's card, at most ${LONGEST_THOUGHT_SECONDS}. Never of house bots, stand-ins or imported hands.`,
    samples: ({ thinking }) => thinking,
  },
  trumpsDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Trumps among the cards dealt.',
    sample: ({ dealt }) => dealt.trumps,
  },
  acesDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Aces among the cards dealt.',
    sample: ({ dealt }) => dealt.aces,
  },
  pairsDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Suits with König and Ober among the cards dealt.',
    sample: ({ dealt }) => dealt.pairs,
  },
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];
