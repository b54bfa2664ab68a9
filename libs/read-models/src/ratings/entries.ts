import { type LogRecord, NewerFormatError } from '@gaigel/event-log';
import { sideCount, sideOf } from '@gaigel/rules';
import { z } from 'zod';
import type { ArchivedMatch } from '../finished-match';

/** What this release writes. The sequence is never rewritten, so `entryOf` must go on reading every earlier format. */
export const ENTRY_FORMAT = 1;

const id = z.string().min(1);

const matchEntry = z
  .object({
    format: z.literal(1),
    kind: z.literal('match'),
    matchId: id,
    endedAt: z.string(),
    bots: z.boolean(),
    /** Place 1 is the best, and sides can share a place. */
    sides: z.array(z.object({ playerIds: z.array(id).min(1), place: z.int().positive() })).min(2),
  })
  .refine(({ sides }) => {
    const playerIds = sides.flatMap((side) => side.playerIds);
    return new Set(playerIds).size === playerIds.length;
  });

const erasureEntry = z.object({ format: z.literal(1), kind: z.literal('erasure'), playerId: id });

export type MatchEntry = z.infer<typeof matchEntry>;
/** One record of the ratings sequence. The ratings follow from these alone. */
export type Entry = MatchEntry | z.infer<typeof erasureEntry>;

const entry = z.union([matchEntry, erasureEntry]);

/** Null for a record that is no entry. Throws `NewerFormatError`, since skipping that would fork the ratings. */
export function entryOf({ partition, offset, value }: LogRecord): Entry | null {
  let json: unknown;
  try {
    json = JSON.parse(value);
  } catch {
    return null;
  }
  const format = (json as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > ENTRY_FORMAT)
    throw new NewerFormatError(format, partition, offset);
  return entry.safeParse(json).data ?? null;
}

/** Null unless the match counts. */
export function matchEntryOf(match: ArchivedMatch): MatchEntry | null {
  const { id: matchId, endedAt, settings, occupants, outcome } = match;
  const players = occupants.filter((occupant) => occupant.kind === 'player');
  if (!settings.rated || outcome === 'aborted' || players.length < occupants.length) return null;
  const sides = Array.from({ length: sideCount(players.length) }, (_, side) => ({
    playerIds: players
      .filter((_, seat) => sideOf(seat, players.length) === side)
      .map(({ playerId }) => playerId),
    place: placeOf(side, match),
  }));
  return {
    format: ENTRY_FORMAT,
    kind: 'match',
    matchId,
    endedAt,
    bots: players.some(({ isBot }) => isBot),
    sides,
  };
}

/** The ranking breaks a tie by seat, which must not move a rating. Whoever conceded is last alone. */
function placeOf(side: number, { ranking, standing, outcome }: ArchivedMatch): number {
  if (outcome === 'conceded' && side === ranking.at(-1)) return ranking.length;
  return 1 + ranking.findIndex((other) => standing?.scores[other] === standing?.scores[side]);
}
