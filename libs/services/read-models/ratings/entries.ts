import { type LogRecord, NewerFormatError } from '@gaigel/event-log';
import { sideCount, sideOf } from '@gaigel/rules';
import { z } from 'zod';
import { type FinishedMatch, placeOf } from '../common/finished-match';

/**
 * The format of the entries that this release writes. The sequence is never rewritten, so `entryOf` must go on
 * reading every earlier format.
 */
export const ENTRY_FORMAT = 2;

const format = z.union([z.literal(1), z.literal(2)]);
const id = z.string().min(1);

const matchEntry = z
  .object({
    /** A match of format 1 always counts in full, and needs no range of opponents. */
    format,
    kind: z.literal('match'),
    matchId: id,
    endedAt: z.string(),
    bots: z.boolean(),
    /** Place 1 is the best, and sides can share a place. */
    sides: z.array(z.object({ playerIds: z.array(id).min(1), place: z.int().positive() })).min(2),
    /** Players for whom a stand-in played most of the cards. */
    absentIds: z.array(id).optional(),
  })
  .refine(({ sides }) => {
    const playerIds = sides.flatMap((side) => side.playerIds);
    return new Set(playerIds).size === playerIds.length;
  });

const erasureEntry = z.object({ format, kind: z.literal('erasure'), playerId: id });

export type MatchEntry = z.infer<typeof matchEntry>;
/** One record of the ratings sequence. The ratings follow from these alone. */
export type Entry = MatchEntry | z.infer<typeof erasureEntry>;

const entry = z.union([matchEntry, erasureEntry]);

/**
 * Parses a record, or returns null if it is no entry. It throws `NewerFormatError` at a newer format, since skipping
 * such an entry would fork the ratings.
 */
export function entryOf({ partition, offset, value }: LogRecord): Entry | null {
  let json: unknown;
  try {
    json = JSON.parse(value);
  } catch {
    return null;
  }
  const written = (json as { format?: unknown } | null)?.format;
  if (typeof written === 'number' && written > ENTRY_FORMAT)
    throw new NewerFormatError(written, partition, offset);
  return entry.safeParse(json).data ?? null;
}

/**
 * The match's entry, or null if the match is not rated. The entry's format follows from the log, so relaying it again
 * later changes nothing.
 */
export function matchEntryOf({ match, isFormat1, absentSeats }: FinishedMatch): MatchEntry | null {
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
    format: isFormat1 ? 1 : ENTRY_FORMAT,
    kind: 'match',
    matchId,
    endedAt,
    bots: players.some(({ isBot }) => isBot),
    sides,
    ...(absentSeats.length > 0 && { absentIds: absentSeats.map((seat) => players[seat]!.playerId) }),
  };
}
