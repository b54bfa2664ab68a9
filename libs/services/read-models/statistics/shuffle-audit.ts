import { type Card, CARDS, PACK } from '@gaigel/rules';
import { chiSquareTail, normalTail } from './estimates';
import type { Tally } from './tally';

/** With fewer decks, a card is expected less than five times at each place, which is too few for the test. */
export const MIN_AUDITED_DECKS = 5 * CARDS.length;
export const SUSPICIOUS_BELOW = 0.001;

export interface ShuffleTest {
  statistic: number;
  pValue: number;
}

export interface ShuffleAudit {
  decks: number;
  places: ShuffleTest | null;
  twins: ShuffleTest | null;
  suspicious: boolean | null;
}

const SIZE = PACK.length;
/** The names of the counters, by card and by place in the deck. */
const COUNTERS = new Map(CARDS.map((card) => [card, PACK.map((_, place) => `${card}_${place}`)]));

export function shuffleTallyOf(deck: Card[]): Tally {
  const tally: Tally = { decks: 1, twins: deck.filter((card, place) => card === deck.at(place - 1)).length };
  deck.forEach((card, place) => (tally[COUNTERS.get(card)![place]!] = 1));
  return tally;
}

export function auditOf(tally: Tally): ShuffleAudit {
  const decks = tally.decks ?? 0;
  if (decks < MIN_AUDITED_DECKS) return { decks, places: null, twins: null, suspicious: null };
  const [places, twins] = [testPlaces(tally, decks), testTwins(tally.twins ?? 0, decks)];
  return { decks, places, twins, suspicious: Math.min(places.pValue, twins.pValue) < SUSPICIOUS_BELOW };
}

/** Tests whether every card is equally likely at every place. */
function testPlaces(tally: Tally, decks: number): ShuffleTest {
  const expected = decks / CARDS.length;
  const counts = [...COUNTERS.values()].flat().map((counter) => tally[counter] ?? 0);
  const pearson = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // The places of one deck are drawn without replacement, which inflates Pearson's sum by 48/47.
  const statistic = (pearson * (SIZE - 1)) / SIZE;
  return { statistic, pValue: chiSquareTail(statistic, (SIZE - 1) * (CARDS.length - 1)) };
}

/**
 * Tests whether a card's two copies lie together as often as they should. The deck is taken as a ring, so no cut
 * hides it.
 */
function testTwins(twins: number, decks: number): ShuffleTest {
  const mean = (CARDS.length * 2) / (SIZE - 1);
  const bothTogether = 4 / ((SIZE - 1) * (SIZE - 2));
  const variance = mean + CARDS.length * (CARDS.length - 1) * bothTogether - mean ** 2;
  const statistic = (twins - decks * mean) / Math.sqrt(decks * variance);
  return { statistic, pValue: Math.min(2 * normalTail(Math.abs(statistic)), 1) };
}
