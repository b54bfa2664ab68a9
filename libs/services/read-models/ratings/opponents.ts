import { sideCount } from '@gaigel/rules';

/** A rating is provisional until its player has this many matches at that table size, and enough opponents. */
export const PROVISIONAL_MATCHES = 10;
export const PROVISIONAL_OPPONENTS = 3;

const REPEAT_WINDOW_MS = 24 * 3600_000;
/** After this many matches against one opponent a further one counts for nothing, so no more need be remembered. */
const MAX_REPEATS = 10;

/** Whom a player has met at one table size, as far as it still matters. */
export interface Meetings {
  /** The first few different opponents. */
  opponentIds: string[];
  /** Whether the rating is no longer provisional. Once true, it stays true. */
  established: boolean;
  /** The last day's wins, with the times at which their matches ended. */
  wins: { opponentId: string; times: number[] }[];
}

export const NO_MEETINGS: Meetings = { opponentIds: [], established: false, wins: [] };

/** How many different opponents end a provisional rating. At a table of six, a single match must not be enough. */
function opponentsRequired(players: number): number {
  return Math.max(PROVISIONAL_OPPONENTS, players - players / sideCount(players) + 1);
}

export function opponentsMissing({ opponentIds, established }: Meetings, players: number): number {
  return established ? 0 : opponentsRequired(players) - opponentIds.length;
}

export function withOpponents(meetings: Meetings, opponentIds: string[], players: number): Meetings {
  const all = [...new Set([...meetings.opponentIds, ...opponentIds])];
  return { ...meetings, opponentIds: all.slice(0, opponentsRequired(players)) };
}

/**
 * Adds wins, and forgets those that are more than a day away in either direction: the sequence is only roughly in the
 * order of time.
 */
export function withWins(meetings: Meetings, beatenIds: string[], at: number): Meetings {
  const opponentIds = new Set([...meetings.wins.map(({ opponentId }) => opponentId), ...beatenIds]);
  const known = new Map(meetings.wins.map(({ opponentId, times }) => [opponentId, within(times, at)]));
  const wins = [...opponentIds].map((opponentId) => ({
    opponentId,
    times: [...(known.get(opponentId) ?? []), ...(beatenIds.includes(opponentId) ? [at] : [])].slice(
      -MAX_REPEATS,
    ),
  }));
  return { ...meetings, wins: wins.filter(({ times }) => times.length > 0) };
}

interface Player {
  playerId: string;
  meetings: Meetings;
}

/**
 * Each win that either player had against the other in the day before halves the weight of a match. If only the
 * winner's wins counted, a long evening would count as a draw whatever its score.
 */
export function weightBetween(one: Player, other: Player, at: number): number {
  const winsOf = ({ meetings }: Player, { playerId }: Player): number =>
    within(meetings.wins.find(({ opponentId }) => opponentId === playerId)?.times ?? [], at).length;
  const repeats = winsOf(one, other) + winsOf(other, one);
  return repeats < MAX_REPEATS ? 0.5 ** repeats : 0;
}

function within(times: number[], at: number): number[] {
  return times.filter((time) => Math.abs(at - time) < REPEAT_WINDOW_MS);
}
