import { isHandEvent, moveBehind, suitOf } from '@gaigel/rules';
import type { HandScored, Occupant, TableEvent, TableSettings } from '@gaigel/table';
import { z } from 'zod';
import type { FinishedHand, TimedEvent } from '../finished-hand';

/** Only signals can make a hand this long; far more would not fit into one document. */
const MOST_EVENTS_IN_A_HAND = 20_000;

/** What the projector remembers of an open table. Plain data, since it is stored between batches. */
export interface TableState {
  tableId: string;
  visibility: TableSettings['visibility'];
  match?: { id: string; occupants: Occupant[] };
  hand?: RunningHand;
}

interface RunningHand {
  occupants: Occupant[];
  /** Seats that a house bot has taken over since the deal. */
  leftSeats: number[];
  events: TimedEvent[];
}

/** Its message quotes no event, and may be logged. */
export class UnprojectableError extends Error {}

/** What the models use as keys or add up: a bad value there would fail the batch of every table. */
const soundHand = z.object({
  id: z.string(),
  matchId: z.string(),
  visibility: z.enum(['public', 'private']),
  occupants: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('player'), playerId: z.string() }),
      z.object({ kind: z.literal('houseBot') }),
    ]),
  ),
});

/** Private until its settings say otherwise. */
export function newTable(tableId: string): TableState {
  return { tableId, visibility: 'private' };
}

/** Changes the table in place, and returns the hand that this event finishes, if any. */
export function foldTableEvent(table: TableState, event: TableEvent, at: string): FinishedHand | undefined {
  switch (event.type) {
    case 'TableCreated':
    case 'SettingsChanged':
      table.visibility = event.settings.visibility;
      break;
    case 'MatchStarted':
      table.match = { id: event.matchId, occupants: event.occupants };
      break;
    case 'SeatTaken':
      if (table.match) table.match.occupants = table.match.occupants.with(event.seat, event.occupant);
      table.hand?.leftSeats.push(event.seat);
      break;
    case 'DeckCut':
      if (!table.match || table.hand)
        throw new UnprojectableError('A hand begins outside a match, or inside a hand.');
      table.hand = { occupants: table.match.occupants, leftSeats: [], events: [{ at, event }] };
      break;
    case 'SignalSent':
      if (table.hand) keep(table.hand, event, at);
      break;
    case 'HandScored':
      return finishHand(table, event);
    case 'MatchEnded':
      delete table.match;
      delete table.hand;
      break;
    default:
      // Only what is named is kept: `SeedCommitted`, for one, holds the secret of the next hand.
      if (!isHandEvent(event)) break;
      if (!table.hand) throw new UnprojectableError('An event of a hand comes outside a hand.');
      keep(table.hand, event, at);
  }
  return undefined;
}

function keep(hand: RunningHand, event: TableEvent, at: string): void {
  if (hand.events.length >= MOST_EVENTS_IN_A_HAND) {
    throw new UnprojectableError(`A hand has more than ${MOST_EVENTS_IN_A_HAND} events.`);
  }
  // The archive names the player who was dealt the cards, so the bot that finishes for them is their stand-in.
  const byReplacement = isHandEvent(event) && hand.leftSeats.some((seat) => seat === moveBehind(event)?.seat);
  hand.events.push({ at, event: byReplacement ? { ...event, standIn: true } : event });
}

function finishHand(table: TableState, scored: HandScored): FinishedHand {
  const { match, hand: running } = table;
  const deal = running?.events[1];
  const end = running?.events.at(-1);
  if (!match || !running || deal?.event.type !== 'CardsDealt' || end?.event.type !== 'HandEnded') {
    throw new UnprojectableError('A hand is scored that was not dealt or has not ended.');
  }
  const { preset, options, rulesRevision, dealer, trumpCard } = deal.event;
  const { points, tricks, result, gigackel } = end.event;
  const hand = {
    id: scored.handId,
    tableId: table.tableId,
    matchId: match.id,
    handNumber: scored.handNumber,
    startedAt: deal.at,
    endedAt: end.at,
    visibility: table.visibility,
    occupants: running.occupants,
    preset,
    options,
    rulesRevision,
    dealer,
    trumps: suitOf(trumpCard),
    points,
    tricks,
    result,
    gigackel,
    standing: scored.standing,
    proof: scored.proof,
  };
  if (!soundHand.safeParse(hand).success) throw new UnprojectableError('A finished hand is malformed.');
  delete table.hand;
  return { hand, events: running.events };
}
