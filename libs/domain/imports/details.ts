import { type DealProof, faultInRecordedDeal } from '@gaigel/fair-deal';
import type { Deal } from '@gaigel/rules';
import { z } from 'zod';

export const LEFT_OUT_REASONS = {
  unknown: 'A hand record has no such key.',
  foreign: 'It refers to the server where the hand was played.',
  public: 'An imported hand is always public.',
  invalid: 'It is malformed, or fails its check.',
  refereed: 'The moves lead to something else.',
  differs: 'The archive has the hand already, and keeps what it knew of it.',
};

/** A key of a record whose value the archive does not keep. */
export interface LeftOut {
  key: string;
  reason: keyof typeof LEFT_OUT_REASONS;
  cause: string;
}

export function leftOut(key: string, reason: LeftOut['reason'], cause = LEFT_OUT_REASONS[reason]): LeftOut {
  return { key, reason, cause };
}

const SEAT_KINDS = ['person', 'program', 'houseBot'] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

const FIRST_YEAR = 2000;
const MAX_DAYS = 7;
const MAX_DURATION_MS = MAX_DAYS * 86_400_000;
/** The clock of another server may be a little ahead. */
const CLOCK_TOLERANCE_MS = 60_000;

/** What a record says besides its deal and moves, as far as that passed its checks. */
export interface ImportDetails {
  startedAt?: string;
  endedAt?: string;
  /** For each move, the milliseconds since the start. */
  moveTimes?: number[];
  /** The indices, from 0, of the moves that a stand-in made. */
  standInMoves?: number[];
  seats?: SeatKind[];
  proof?: DealProof;
}

export const DETAIL_KEYS = ['endedAt', 'startedAt', 'moveTimes', 'standInMoves', 'seats', 'proof'] as const;

/**
 * Returns the times in milliseconds since 1970. A missing time is derived from the others, or else from that
 * of the import.
 */
export function timesOf(details: ImportDetails, importedAt: number): { start: number; end: number } {
  const duration = details.moveTimes?.at(-1) ?? 0;
  const start = details.startedAt === undefined ? undefined : Date.parse(details.startedAt);
  const assumedEnd = start === undefined ? importedAt : start + duration;
  const end = details.endedAt === undefined ? assumedEnd : Date.parse(details.endedAt);
  return { start: start ?? end - duration, end };
}

/** A detail that fails its check is left out, and the hand is imported without it. */
export function checkDetails(
  record: Record<string, unknown>,
  deal: Deal,
  moves: number,
  now: number,
): { details: ImportDetails; leftOut: LeftOut[] } {
  const details: ImportDetails = {};
  const faults: LeftOut[] = [];
  const schemas = schemasFor(deal, moves, now);
  // Each key is checked against those before it, so if the times contradict each other, the end is kept.
  for (const key of DETAIL_KEYS.filter((each) => (record[each] ?? null) !== null)) {
    const parsed = schemas[key].safeParse(record[key]);
    const fault = parsed.success
      ? faultInTimes({ ...details, [key]: parsed.data }, now)
      : parsed.error.issues[0]!.message;
    if (fault === null) Object.assign(details, { [key]: parsed.data });
    else faults.push(leftOut(key, 'invalid', fault));
  }
  return { details, leftOut: faults };
}

function schemasFor(deal: Deal, moves: number, now: number): Record<keyof ImportDetails, z.ZodType> {
  const time = checked(
    z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString()),
    (text) => Date.parse(text) >= Date.UTC(FIRST_YEAR) && Date.parse(text) <= now + CLOCK_TOLERANCE_MS,
    `It must be a time with its zone, such as 2024-03-01T19:00:00Z, between the year ${FIRST_YEAR} and now.`,
  );
  const numbers = z.array(z.int().nonnegative());
  const { players } = deal.options;
  return {
    startedAt: time,
    endedAt: time,
    moveTimes: checked(
      numbers,
      (times) => times.length === moves && times.every((each, index) => each >= (times[index - 1] ?? 0)),
      'It must give each move its whole milliseconds since the start, and never go back.',
    ),
    standInMoves: checked(
      numbers.transform((places) => [...new Set(places)].sort((one, other) => one - other)),
      (places) => places.every((place) => place < moves),
      'It must list places in "moves", counted from 0.',
    ),
    seats: checked(
      z.array(z.enum(SEAT_KINDS)),
      (seats) => seats.length === players,
      'It must say of each seat whether it was a person, a program or a houseBot.',
    ),
    proof: z.unknown().transform((value, context): DealProof => {
      const fault = faultInRecordedDeal(value, deal);
      if (fault) context.addIssue(fault.message);
      const { commitment, seed, salts, cut, cutBy } = value as DealProof;
      return { commitment, seed, salts, cut, cutBy };
    }),
  };
}

/** Builds a schema that gives the same message whether the value has the wrong form or fails the test. */
function checked<Value>(
  form: z.ZodType<Value>,
  holds: (value: Value) => boolean,
  message: string,
): z.ZodType {
  return z.unknown().transform((value, context) => {
    const parsed = form.safeParse(value);
    if (!parsed.success || !holds(parsed.data)) context.addIssue(message);
    return parsed.data;
  });
}

function faultInTimes(details: ImportDetails, now: number): string | null {
  const { start, end } = timesOf(details, now);
  if (start > end) return 'The hand would start after its end.';
  if (end - start > MAX_DURATION_MS) return `The hand would last more than ${MAX_DAYS} days.`;
  if (start + (details.moveTimes?.at(-1) ?? 0) > end) return 'A move would come after the end of the hand.';
  return end > now + CLOCK_TOLERANCE_MS ? 'The hand would end in the future.' : null;
}
