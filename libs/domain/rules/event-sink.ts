import type { HandEvent } from './events';

/** Where a step reports what happened. Search passes null, and then pays for no events. */
export type EventSink = HandEvent[] | null;
