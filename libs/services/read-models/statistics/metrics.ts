import { type Deed, type HandFacts, MAX_THINKING_SECONDS, type SeatFacts, TICKS_PER_SECOND } from './facts';

export type Metric = {
  kind: 'rate' | 'mean';
  description: string;
  /** Samples are whole numbers; this many make one unit of the metric. */
  scale?: number;
} & (
  | { per: 'hand'; sample(hand: HandFacts): boolean }
  | { per: 'side' | 'seat'; sample(seat: SeatFacts, hand: HandFacts): number | boolean }
  | { per: 'occasion'; samples(seat: SeatFacts): (number | boolean)[] }
);

function times(deed: Deed): (seat: SeatFacts) => number {
  return ({ deeds }) => deeds.filter((done) => done === deed).length;
}

function anyOf(...wanted: Deed[]): (seat: SeatFacts) => boolean {
  return ({ deeds }) => deeds.some((deed) => wanted.includes(deed));
}

function byAnybody(...wanted: Deed[]): (hand: HandFacts) => boolean {
  const isWanted = (deed: Deed): boolean => wanted.includes(deed);
  return ({ seats }) =>
    seats.some(({ deeds, standInDeeds }) => deeds.some(isWanted) || standInDeeds.some(isWanted));
}

function outcomes(hit: Deed, miss: Deed): (seat: SeatFacts) => boolean[] {
  return ({ deeds }) => deeds.filter((deed) => deed === hit || deed === miss).map((deed) => deed === hit);
}

/**
 * The one declaration of every metric. The stored totals, the API and the manual's table follow from it.
 * A description must hold both for a player and for the server, so it names what is counted: hands, sides or players.
 */
export const METRICS = {
  winRate: {
    kind: 'rate',
    per: 'side',
    description: 'How often a side came first, per side and hand.',
    sample: ({ won }) => won,
  },
  points: {
    kind: 'mean',
    per: 'side',
    description: 'Points from tricks, melds and bonuses, per side and hand.',
    sample: ({ points }) => points,
  },
  gigackelGiven: {
    kind: 'rate',
    per: 'side',
    description: 'How often a side won with a Gigackel, per side and hand.',
    sample: ({ won }, { gigackel }) => gigackel && won,
  },
  gigackelTaken: {
    kind: 'rate',
    per: 'side',
    description: 'How often a side lost with a Gigackel, per side and hand.',
    sample: ({ won, wonByStandIn }, { gigackel }) => gigackel && !won && !wonByStandIn,
  },
  twenties: {
    kind: 'mean',
    per: 'seat',
    description: 'Pairs melded in a plain suit, per player and hand.',
    sample: times('twenty'),
  },
  forties: {
    kind: 'mean',
    per: 'seat',
    description: 'Pairs melded in trumps, per player and hand.',
    sample: times('forty'),
  },
  robs: { kind: 'mean', per: 'seat', description: '`rob` moves, per player and hand.', sample: times('rob') },
  claims: {
    kind: 'mean',
    per: 'seat',
    description: '`claim` moves, per player and hand.',
    sample: times('claim'),
  },
  ausCalls: {
    kind: 'rate',
    per: 'seat',
    description: 'How often a player called Aus, rightly or not, per player and hand.',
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
    description:
      'How often a player played on when they could have called Aus, caught or not, per player and hand.',
    sample: anyOf('uebergaigelt'),
  },
  challenges: {
    kind: 'rate',
    per: 'seat',
    description: 'How often a player challenged another side, per player and hand.',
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
    description: "Of the openings made, those after which the opener's side won.",
    samples: ({ deeds, won }) => (deeds.includes('opening') ? [won] : []),
  },
  forehandWinRate: {
    kind: 'rate',
    per: 'occasion',
    description: 'Of the hands that a player began as forehand, those that their side won.',
    samples: ({ position, won }) => (position === 0 ? [won] : []),
  },
  thinkingSeconds: {
    kind: 'mean',
    per: 'occasion',
    scale: TICKS_PER_SECOND,
    description: `Seconds from the deal or the previous card to a player's card, at most ${MAX_THINKING_SECONDS}. Never of house bots, stand-ins or imported hands.`,
    samples: ({ thinking }) => thinking,
  },
  trumpsDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Trumps among the cards dealt, per player and hand.',
    sample: ({ dealt }) => dealt.trumps,
  },
  acesDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Aces among the cards dealt, per player and hand.',
    sample: ({ dealt }) => dealt.aces,
  },
  pairsDealt: {
    kind: 'mean',
    per: 'seat',
    description: 'Suits with König and Ober among the cards dealt, per player and hand.',
    sample: ({ dealt }) => dealt.pairs,
  },
  gigackelHands: {
    kind: 'rate',
    per: 'hand',
    description: 'The share of hands that ended in a Gigackel, whoever won. A table of three has none.',
    sample: ({ gigackel }) => gigackel,
  },
  ausHands: {
    kind: 'rate',
    per: 'hand',
    description: 'The share of hands in which anybody at the table called Aus, rightly or not.',
    sample: byAnybody('trueAus', 'falseAus'),
  },
  uebergaigelnHands: {
    kind: 'rate',
    per: 'hand',
    description:
      'The share of hands in which anybody at the table played on when they could have called Aus.',
    sample: byAnybody('uebergaigelt'),
  },
  challengeHands: {
    kind: 'rate',
    per: 'hand',
    description: 'The share of hands in which anybody at the table challenged another side.',
    sample: byAnybody('trueChallenge', 'falseChallenge'),
  },
} satisfies Record<string, Metric>;

export type MetricName = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];
