import type { BotLevel, BotView } from '@gaigel/bots';
import { invalidInput, Refusal, unlessRefused } from '@gaigel/refusal';
import { isHandEvent, moveBehind } from '@gaigel/rules';
import { botRequest } from '../bot-request';
import type { Occupant, PracticeOrigin, TableEvent } from '../events';
import { resolveSettings } from '../resolve-settings';
import { awaitedSeat, seatOf } from '../seats';
import type { Table } from '../table';
import type { TablePlan } from './create';
import type { Actor } from './decide';

export interface PracticeRequest extends PracticeOrigin {
  seat: number;
  level: BotLevel;
}

function isChosen(event: TableEvent): boolean {
  return event.type === 'SignalSent' || (isHandEvent(event) && moveBehind(event) !== null);
}

/**
 * Returns the events up to the step and those that follow from its move, such as the trick and the draw,
 * since nobody can move between them.
 */
function eventsUpTo(step: number, replay: TableEvent[]): TableEvent[] | Refusal {
  if (step < 1 || step > replay.length)
    return invalidInput('step', `This hand has the steps 1 to ${replay.length}.`);
  const next = replay.findIndex((event, index) => index >= step && isChosen(event));
  if (next < 0) return invalidInput('step', 'This step ends the hand. Choose an earlier one.');
  return replay
    .slice(0, next)
    .filter((event) => event.type !== 'DeckCut')
    .map(({ standIn, ...event }) => event);
}

/** `replay` is every event of the finished hand, one for each step. */
export function planPractice(
  { playerId, isBot }: Actor,
  { handId, step, seat, level }: PracticeRequest,
  replay: TableEvent[],
): TablePlan | Refusal {
  const { preset, options } = replay.find((event) => event.type === 'CardsDealt')!;
  const { players } = options;
  if (seat < 0 || seat >= players)
    return invalidInput('seat', `This hand has the seats 0 to ${players - 1}.`);
  const events = eventsUpTo(step, replay);
  if (events instanceof Refusal) return events;

  const settings = unlessRefused(
    resolveSettings({
      rules: { players },
      format: { kind: 'hands', hands: 1 },
      visibility: 'private',
      showPoints: true,
    }),
  );
  return {
    hostId: playerId,
    settings: { ...settings, rules: { preset, options } },
    occupants: Array<Occupant>(players)
      .fill({ kind: 'houseBot', level })
      .with(seat, { kind: 'player', playerId, isBot }),
    practice: { handId, step, events },
  };
}

/** Returns all that a hint for this player may be based on. */
export function viewForHint(table: Table, playerId: string): BotView | Refusal {
  if (!table.practice)
    return new Refusal('FORBIDDEN', 'Hints are given only at practice tables.', {
      reason: 'NOT_PRACTICE_TABLE',
    });
  const seat = seatOf(table.seats, playerId);
  if (seat === null || awaitedSeat(table) !== seat)
    return new Refusal('WRONG_PHASE', 'You can ask for a hint only on your turn.', {
      reason: 'NOT_YOUR_TURN',
    });
  return { ...botRequest(table, seat).view, winken: table.settings.winken };
}
