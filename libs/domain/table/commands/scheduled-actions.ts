import type { BotAnswer, BotRequest } from '@gaigel/bots';
import { cutOf } from '@gaigel/fair-deal';
import { botRequest } from '../bot-request';
import { type Bot, type BotMove, botTurn, firstBotMove, needsSearch, searchedMove } from '../bot-turns';
import type { TableEvent } from '../events';
import { timeoutAborts } from '../participation';
import {
  awaitedSeat,
  cutterOf,
  hasPerson,
  hasServerSeat,
  isPlayedByServer,
  missingPlayerIds,
  seatedPlayerIds,
} from '../seats';
import type { Table } from '../table';
import { deal } from './dealing';
import { type CommandContext, Draft } from './draft';
import { abortMatch, closeTable } from './match';
import { emitHandEvents, sendSignal } from './playing';
import { releaseKeptSeats } from './rematch-offer';

/** After a trick, a meld or a deal, a bot waits this many pauses, so that people can read, meld or call first. */
const EVENTFUL_PAUSES = 3;
const ENDED_IDLE_MS = 15 * 60_000;
const KEPT_SEAT_IDLE_MS = 5 * 60_000;
/**
 * A table closes after this many public events; private ones have limits of their own. It is far above the
 * longest match, and bounds the memory of a table that is kept busy on purpose.
 */
export const EVENTS_PER_TABLE = 50_000;

export interface TableTimerContext {
  bot: Bot;
  botPauseMs: number;
  idleMs: number;
  /** The time since which this node has served without a break. No time before that counts against any player. */
  caughtUpSince: number;
}

/** What the server does by itself at a table, unless somebody moves first. */
export interface ScheduledAction {
  dueAt: number;
  /**
   * Set if an expert is to play a card. Have a worker answer the request; without an answer the bot plays as
   * `club`.
   */
  search?: BotRequest;
  perform(context: CommandContext, found?: BotAnswer | null): TableEvent[];
}

interface PlannedAction extends Omit<ScheduledAction, 'perform'> {
  act(draft: Draft, found: BotAnswer | null): void;
}

export function nextAction(table: Table, timers: TableTimerContext): ScheduledAction | null {
  if (table.closed || table.paused) return null;
  const plans = [
    expiry(table, timers),
    keptSeatsPlan(table, timers),
    clockPlan(table, timers),
    botPlan(table, timers),
  ].filter((plan) => plan !== null);
  const first = plans.reduce((earliest, plan) => (plan.dueAt < earliest.dueAt ? plan : earliest));
  return {
    dueAt: first.dueAt,
    search: first.search,
    perform: (context, found = null) => {
      const draft = new Draft(table, context);
      first.act(draft, found);
      return draft.finish();
    },
  };
}

function expiry(
  { phase, journal, settings }: Table,
  { idleMs, caughtUpSince }: TableTimerContext,
): PlannedAction {
  const idleLimitMs =
    phase === 'ended' ? Math.min(idleMs, ENDED_IDLE_MS) : idleMs + (settings.clockSeconds ?? 0) * 1000;
  return {
    dueAt:
      journal.publicCount > EVENTS_PER_TABLE
        ? 0
        : Math.max(journal.lastPublicAt, caughtUpSince) + idleLimitMs,
    act: (draft) => closeTable(draft, 'expired', awaitedSeat(draft.table)),
  };
}

/** Kept seats lapse after a while, since a player may never answer although they are connected. */
function keptSeatsPlan(table: Table, { caughtUpSince }: TableTimerContext): PlannedAction | null {
  const missing = missingPlayerIds(table);
  if (missing.length === 0) return null;
  return {
    dueAt: Math.max(table.journal.lastPublicAt, caughtUpSince) + KEPT_SEAT_IDLE_MS,
    act: (draft) =>
      releaseKeptSeats(
        draft,
        missing.map((playerId) => ({ playerId, cause: 'lapsed' })),
      ),
  };
}

function clockPlan({ clock, phase }: Table, { caughtUpSince, bot }: TableTimerContext): PlannedAction | null {
  if (clock === null) return null;
  if (clock.startedAt < caughtUpSince) return { dueAt: caughtUpSince, act: (draft) => draft.startClock() };
  return {
    dueAt: clock.deadline,
    act: (draft) => {
      if (timeoutAborts(draft.table, clock.seat)) {
        abortMatch(draft, clock.seat);
        return;
      }
      draft.emit({ type: 'StandInTookOver', seat: clock.seat });
      if (phase === 'playing') playBotMove(draft, firstBotMove([botTurn(draft.table, clock.seat, bot)!])!);
      else if (!waitsForSomebody(draft.table)) cutBySeed(draft);
    },
  };
}

function botPlan(table: Table, { bot, botPauseMs }: TableTimerContext): PlannedAction | null {
  // The pause depends only on public facts, so that it reveals nobody's cards.
  const pauses = hasPerson(table) ? (table.lastMove.eventful ? EVENTFUL_PAUSES : 1) : 0;
  const dueAt = table.lastMove.at + pauses * botPauseMs;

  if (table.phase === 'cutting') {
    return isPlayedByServer(table, cutterOf(table)) && !waitsForSomebody(table)
      ? { dueAt, act: cutBySeed }
      : null;
  }
  if (table.phase !== 'playing' || !hasServerSeat(table)) return null;
  const seats = [...table.seats.keys()].filter((seat) => isPlayedByServer(table, seat));
  const turns = seats.map((seat) => botTurn(table, seat, bot)).filter((turn) => turn !== null);
  const signals = turns.filter((turn) => 'signal' in turn);
  if (signals.length > 0) {
    // Signals are sent at the start of the pause, so that partners can use them and the next move is not
    // delayed.
    return {
      dueAt: table.lastMove.at,
      act: (draft) => signals.forEach(({ seat, signal }) => sendSignal(draft, seat, signal)),
    };
  }
  const move = firstBotMove(turns);
  if (move === null) return null;
  return {
    dueAt,
    search: needsSearch(table, move) ? botRequest(table, move.seat) : undefined,
    act: (draft, found) => playBotMove(draft, searchedMove(table, move, found, bot)),
  };
}

/** With all its players away, a table deals no further hand, unless a tournament is waiting for it. */
function waitsForSomebody(table: Table): boolean {
  return (
    table.tournament === null && table.away.length > 0 && table.away.length === seatedPlayerIds(table).length
  );
}

function cutBySeed(draft: Draft): void {
  const { nextSeed, away } = draft.table;
  deal(draft, cutOf(nextSeed!.seed), away.includes(cutterOf(draft.table)));
}

function playBotMove(draft: Draft, { seat, events }: BotMove): void {
  const [move, ...outcomes] = events;
  draft.emit(draft.table.away.includes(seat) ? { ...move!, standIn: true } : move!);
  emitHandEvents(draft, outcomes);
}
