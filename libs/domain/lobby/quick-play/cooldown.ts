import { Refusal } from '@gaigel/refusal';
import { abortingPlayerIds, playerIdOf, type Table } from '@gaigel/table';

const MINUTE_MS = 60_000;
const ABORT_MEMORY_MS = 24 * 60 * MINUTE_MS;
/** The cooldown for each number of recent aborts. The first two are free, since anybody can be called away. */
const COOLDOWN_MINUTES = [0, 0, 0, 2, 5, 15, 30, 60];
const MAX_ABORTS = COOLDOWN_MINUTES.length - 1;

export interface Abort {
  tableId: string;
  at: number;
}

/** The only type of event in a player's stream of aborts. It holds the whole state, so a node keeps only the last. */
export interface AbortsCounted {
  type: 'AbortsCounted';
  aborts: Abort[];
}

export interface Cooldown {
  aborts: number;
  remainingMs: number;
}

/**
 * Returns the players whose abort of this match counts. It does not count in private or against house bots
 * alone, since no stranger was kept waiting.
 */
export function playersToCoolDown(table: Table): string[] {
  if (table.outcome?.outcome !== 'aborted' || table.settings.visibility !== 'public') return [];
  const players = table.starters.filter((occupant) => playerIdOf(occupant) !== null);
  return players.length > 1 ? abortingPlayerIds(table) : [];
}

/** Returns the latest aborts of the past day, each once, oldest first. */
function remembered(aborts: Abort[], now: number): Abort[] {
  return [...new Map(aborts.map((abort) => [abort.tableId, abort])).values()]
    .filter(({ at }) => at + ABORT_MEMORY_MS > now)
    .sort((one, other) => one.at - other.at || (one.tableId < other.tableId ? -1 : 1))
    .slice(-MAX_ABORTS);
}

/** Returns no event if the abort is already counted, or too old to matter. */
export function countAbort(counted: Abort[], abort: Abort, now: number): AbortsCounted[] {
  if (counted.some(({ tableId }) => tableId === abort.tableId)) return [];
  const aborts = remembered([...counted, abort], now);
  return aborts.includes(abort) ? [{ type: 'AbortsCounted', aborts }] : [];
}

/**
 * The cooldown runs from the last abort, and its length depends on the aborts in the day before that. Returns
 * null if the player need not wait.
 */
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
    `You have aborted several matches within a day. You can use quick play again in ${minutes} min.`,
    { reason: 'ABORT_COOLDOWN', retryAfterMs: cooldown.remainingMs },
  );
}
