import { Refusal } from '@gaigel/refusal';
import { abortingPlayerIds, playerIdOf, type Table } from '@gaigel/table';

const MINUTE_MS = 60_000;
const ABORT_MEMORY_MS = 24 * 60 * MINUTE_MS;
/** By the number of aborts that are remembered. The first two are free, since anybody's doorbell can ring. */
const COOLDOWN_MINUTES = [0, 0, 0, 2, 5, 15, 30, 60];
const MAX_ABORTS = COOLDOWN_MINUTES.length - 1;

export interface Abort {
  tableId: string;
  at: number;
}

/** The one event of a player's stream of aborts. It holds the whole state, so a node keeps only the last. */
export interface AbortsCounted {
  type: 'AbortsCounted';
  aborts: Abort[];
}

export interface Cooldown {
  aborts: number;
  remainingMs: number;
}

/** Those whose abort of this table's match counts. Friends in private and house bots have not waited for it. */
export function playersToCoolDown(table: Table): string[] {
  if (table.outcome?.outcome !== 'aborted' || table.settings.visibility !== 'public') return [];
  const players = table.starters.filter((occupant) => playerIdOf(occupant) !== null);
  return players.length > 1 ? abortingPlayerIds(table) : [];
}

/** The latest aborts of the last day, each once, oldest first. */
function remembered(aborts: Abort[], now: number): Abort[] {
  return [...new Map(aborts.map((abort) => [abort.tableId, abort])).values()]
    .filter(({ at }) => at + ABORT_MEMORY_MS > now)
    .sort((one, other) => one.at - other.at || (one.tableId < other.tableId ? -1 : 1))
    .slice(-MAX_ABORTS);
}

/** No event if the abort is counted already, or too old to matter. */
export function countAbort(counted: Abort[], abort: Abort, now: number): AbortsCounted[] {
  if (counted.some(({ tableId }) => tableId === abort.tableId)) return [];
  const aborts = remembered([...counted, abort], now);
  return aborts.includes(abort) ? [{ type: 'AbortsCounted', aborts }] : [];
}

/** It runs from the last abort, and is set by those of the day before that. Null if the player need not wait. */
export function cooldownOf(all: Abort[], now: number): Cooldown | null {
  if (all.length === 0) return null;
  const lastAt = Math.max(...all.map(({ at }) => at));
  const aborts = remembered(all, lastAt).length;
  const lengthMs = COOLDOWN_MINUTES[aborts]! * MINUTE_MS;
  // The abort may have been timed by a node whose clock is ahead.
  const remainingMs = Math.min(lengthMs, Math.ceil(lastAt + lengthMs - now));
  return remainingMs > 0 ? { aborts, remainingMs } : null;
}

export function cooldownRefusal(cooldown: Cooldown | null): Refusal | undefined {
  if (!cooldown) return undefined;
  const minutes = Math.ceil(cooldown.remainingMs / MINUTE_MS);
  return new Refusal(
    'RATE_LIMITED',
    `You have aborted several matches within a day. Quick play opens again in ${minutes} min.`,
    { reason: 'ABORT_COOLDOWN', retryAfterMs: cooldown.remainingMs },
  );
}
