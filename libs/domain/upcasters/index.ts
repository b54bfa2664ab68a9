/** Format 1 knew an import's author only if they named a seat as their own. */
function toFormat2(events: unknown[], stream: string): unknown[] {
  if (!stream.startsWith('import-')) return events;
  return (events as ({ own?: { playerId?: string } | null } | null)[]).map((event) => ({
    ...event,
    importerId: event?.own?.playerId ?? null,
  }));
}

/**
 * The step at index n turns the events of a commit of format n + 1 into the next format, as they are read. The log
 * is never rewritten. A new event type needs a step too, even one that changes nothing: older nodes must stop at it.
 */
export const UPCASTERS: ((events: unknown[], stream: string) => unknown[])[] = [toFormat2];

/** The format of the commits that this release writes. It cannot be raised without its step. */
export const COMMIT_FORMAT = UPCASTERS.length + 1;
