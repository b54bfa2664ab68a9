import type { History } from '@gaigel/bots';
import type { Archive } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { isHandEvent, moveBehind } from '@gaigel/rules';

export interface ArchivedHistory {
  history: History;
  /** For each move, its step in the replay. */
  steps: number[];
}

/** This does not check who may see the hand. It is refused for an imported hand that has just been removed. */
export async function historyOf(archive: Archive, handId: string): Promise<ArchivedHistory> {
  const stored = (await archive.handEvents([handId])).get(handId);
  if (!stored) throw new Refusal('NOT_FOUND', 'There is no such finished hand.');
  const events = stored.map(({ event }) => event);
  return {
    history: events.filter((event) => event.type === 'SignalSent' || isHandEvent(event)),
    steps: events.flatMap((event, place) => (isHandEvent(event) && moveBehind(event) ? [place + 1] : [])),
  };
}
