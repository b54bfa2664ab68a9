import type { TableEvent } from '@gaigel/client';

/**
 * Returns the events that the viewer may still read. Where players count points in their heads, those are the last
 * trick, without its points, and what has followed it. The server also sends earlier events, such as after a lost
 * connection.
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
