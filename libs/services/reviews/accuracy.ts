import { latestSeats, type Selection } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import { SUMMARIES } from './documents';

/** Accuracy is taken from the reviewed hands among this many of a player's latest. */
export const HANDS_FOR_ACCURACY = 200;

export interface Accuracy {
  /** This is null if the player made no decision. */
  value: number | null;
  hands: number;
  decisions: number;
  /** How many of the latest hands were searched for reviews. */
  handsSearched: number;
  hasOlderHands: boolean;
}

/** Only the read models say whose hands these are, so an erased player's accuracy disappears with them. */
export async function accuracyOf(
  store: DocumentStore,
  readModels: DocumentStore,
  selection: Selection,
  maxHands: number = HANDS_FOR_ACCURACY,
): Promise<Accuracy> {
  const latest = await latestSeats(readModels, selection, maxHands + 1);
  const seats = new Map(latest.slice(0, maxHands).map(({ handId, seat }) => [handId, seat]));
  const summaries = await store.find(SUMMARIES, { where: { _id: { in: [...seats.keys()] } } });

  let [hands, decisions, score] = [0, 0, 0];
  for (const summary of summaries) {
    const own = summary.seats?.[seats.get(summary._id)!];
    if (!own?.decisions) continue;
    hands++;
    decisions += own.decisions;
    score += own.decisions * own.accuracy!;
  }
  return {
    value: decisions > 0 ? score / decisions : null,
    hands,
    decisions,
    handsSearched: seats.size,
    hasOlderHands: latest.length > maxHands,
  };
}
