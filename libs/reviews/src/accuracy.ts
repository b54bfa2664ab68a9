import type { Archive } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import { isCurrent, SUMMARIES } from './documents';

/** Accuracy is taken from the reviewed ones among so many of a player's latest hands. */
export const HANDS_FOR_ACCURACY = 200;

export interface Accuracy {
  /** Null without a decision. */
  value: number | null;
  hands: number;
  decisions: number;
}

/**
 * The archive says whose hands they are and who may see them, so this forgets a player when the archive does.
 * Imported hands do not count, since anybody can write one.
 */
export async function accuracyOf(
  store: DocumentStore,
  archive: Archive,
  playerId: string,
  viewerId: string | null,
): Promise<Accuracy> {
  const { edges } = await archive.hands({ playerId, viewerId, imported: false, first: HANDS_FOR_ACCURACY });
  const seats = new Map(
    edges.map(({ node }) => [
      node.id,
      node.occupants.findIndex((occupant) => occupant.kind === 'player' && occupant.playerId === playerId),
    ]),
  );
  const summaries = await store.find(SUMMARIES, { where: { _id: { in: [...seats.keys()] } } });

  let [hands, decisions, score] = [0, 0, 0];
  for (const summary of summaries.filter(isCurrent)) {
    const own = summary.seats?.[seats.get(summary._id)!];
    if (!own?.decisions) continue;
    hands++;
    decisions += own.decisions;
    score += own.decisions * own.accuracy!;
  }
  return { value: decisions > 0 ? score / decisions : null, hands, decisions };
}
