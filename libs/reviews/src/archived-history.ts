import type { History } from '@gaigel/bots';
import type { Archive } from '@gaigel/read-models';
import { isHandEvent, moveBehind } from '@gaigel/rules';

export interface ArchivedHistory {
  history: History;
  /** By move, its step in the replay. */
  steps: number[];
}

/** Checks no viewer. */
export async function historyOf(archive: Archive, handId: string): Promise<ArchivedHistory> {
  const events = (await archive.handEvents([handId])).get(handId)!.map(({ event }) => event);
  return {
    history: events.filter((event) => event.type === 'SignalSent' || isHandEvent(event)),
    steps: events.flatMap((event, place) => (isHandEvent(event) && moveBehind(event) ? [place + 1] : [])),
  };
}
