import { evolveQueue, type Queue, type QueueEvent } from '@gaigel/lobby';
import type { StreamKind } from '@gaigel/streams';

export const queueKind: StreamKind<Queue, QueueEvent> = {
  prefix: 'queue-',
  evolve: (state, { events, at }) =>
    events.reduce((queue, event) => evolveQueue(queue, event, Date.parse(at)), state)!,
  isClosed: (events) => events.at(-1)?.type === 'QueueClosed',
  restatesStream: ({ events }) => events[0]?.type === 'QueueRestated',
};
