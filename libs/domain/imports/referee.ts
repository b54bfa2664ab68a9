import { invalidInput, type Refusal } from '@gaigel/refusal';
import { type HandEvent, parseHandRecord, printMove, refereeRecord, suitOf } from '@gaigel/rules';
import { checkDetails, DETAIL_KEYS, type ImportDetails, type LeftOut, leftOut } from './details';

/** This many of the longest possible hands still fit into one request. */
export const RECORDS_PER_REQUEST = 25;

const READ_KEYS = new Set(['format', 'rules', 'dealer', 'knock', 'deck', 'lots', 'moves', ...DETAIL_KEYS]);
/** An export adds these keys, which say nothing about how the hand was played. */
const EXPORT_KEYS = new Set(['cursor', 'imported']);
const FOREIGN_KEYS = new Set(['id', 'matchId', 'handNumber', 'tournamentId', 'playerIds']);

export interface CheckedRecord {
  json: Record<string, unknown>;
  events: HandEvent[];
  details: ImportDetails;
  /** The keys that a first import of the record leaves out. */
  leftOut: LeftOut[];
}

/** Accepts a record only if it is well formed, legal and played to its end. */
export function refereeImport(value: unknown, ownSeat: number | null, now: number): CheckedRecord | Refusal {
  const record = parseHandRecord(value);
  if (!record.ok) return invalidInput('records', record.message);
  const { events, illegal } = refereeRecord(record);
  if (illegal) {
    const move = printMove(illegal.seat, illegal.move);
    return invalidInput(
      'records',
      `The move at index ${illegal.index}, "${move}", is illegal. ${illegal.message}`,
    );
  }
  const [deal, end] = [events[0], events.at(-1)];
  if (deal?.type !== 'CardsDealt' || end?.type !== 'HandEnded') {
    return invalidInput(
      'records',
      'The hand has not ended after its last move. Only finished hands are archived.',
    );
  }
  const { players } = record.deal.options;
  if (ownSeat !== null && (ownSeat < 0 || ownSeat >= players)) {
    return invalidInput('seat', `This hand has the seats 0 to ${players - 1}, not ${ownSeat}.`);
  }

  const json = value as Record<string, unknown>;
  const { details, leftOut: faults } = checkDetails(json, record.deal, record.moves.length, now);
  const { points, tricks, result, gigackel } = end;
  const { trumpCard, rulesRevision } = deal;
  const refereed = { points, tricks, result, gigackel, trumps: suitOf(trumpCard), rulesRevision };
  const others = Object.entries(json).flatMap(([key, said]) => checkOtherKey(key, said, refereed) ?? []);
  return { json, events, details, leftOut: [...faults, ...others] };
}

/** Lists the keys of a record that are left out, given what the archive already holds of its hand. */
export function leftOutOf({ json, details, leftOut: own }: CheckedRecord, archived: object): LeftOut[] {
  const held = new Map<string, unknown>(Object.entries(archived));
  return [
    ...Object.entries(details).flatMap(([key, said]) =>
      agrees(said, held.get(key)) ? [] : leftOut(key, 'differs'),
    ),
    ...own.filter(({ key }) => !agrees(json[key], held.get(key))),
  ];
}

function checkOtherKey(key: string, said: unknown, refereed: Record<string, unknown>): LeftOut | null {
  if (READ_KEYS.has(key) || EXPORT_KEYS.has(key) || saysNothing(said)) return null;
  if (Object.hasOwn(refereed, key)) return agrees(said, refereed[key]) ? null : leftOut(key, 'refereed');
  if (key === 'visibility') return said === 'public' ? null : leftOut(key, 'public');
  if (key === 'handNumber' && said === 1) return null;
  return leftOut(key, FOREIGN_KEYS.has(key) ? 'foreign' : 'unknown');
}

function saysNothing(value: unknown): boolean {
  return (
    value === null || value === undefined || (Array.isArray(value) && value.every((each) => each === null))
  );
}

/** Compares a record's value with the archive's. The record's objects may lack keys, and null equals a missing key. */
function agrees(said: unknown, held: unknown): boolean {
  if (typeof said !== 'object' || said === null) return (said ?? null) === (held ?? null);
  if (typeof held !== 'object' || held === null || Array.isArray(said) !== Array.isArray(held)) return false;
  if (Array.isArray(said) && said.length !== (held as unknown[]).length) return false;
  return Object.entries(said).every(([key, value]) => agrees(value, (held as Record<string, unknown>)[key]));
}
