import type { TableEvent } from '@gaigel/client';

/**
 * The events that may still be read. Where points are counted in the head, those are the last trick and what has
 * followed it, without its points. The server sends earlier ones too, such as after a lost connection.
 */
export function eventsOnView(events: readonly TableEvent[], showPoints: boolean): readonly TableEvent[] {
  const cut = events.findLastIndex(({ __typename }) => __typename === 'DeckCut');
  const ofHand = events.slice(Math.max(cut, 0));
  if (showPoints) return ofHand;
  const trickEnds = ofHand.flatMap(({ __typename }, index) =>
    __typename === 'TrickTaken' ? [index + 1] : [],
  );
  return ofHand
    .slice(trickEnds.at(-2) ?? 0)
    .map((event) => (event.__typename === 'TrickTaken' ? { ...event, trickPoints: null } : event));
}
