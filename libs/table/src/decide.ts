import type { BotLevel } from '@gaigel/bots';
import { Refusal } from '@gaigel/refusal';
import type { Move } from '@gaigel/rules';
import { isMember, mayFind, noSuchTable } from './access';
import type { HasBlocked } from './blocks';
import { changeMute, postChat } from './commands/chat';
import { cutDeck, giveSalt } from './commands/dealing';
import { closeTable } from './commands/match';
import { makeMove, takeSeatBack } from './commands/playing';
import { changeSettings, clearSeat, join, leave, start, takeSeat } from './commands/seating';
import { sendSignal } from './commands/winken';
import type { Position } from './cursor';
import { type Circumstances, Draft } from './draft';
import type { Signal, TableEvent } from './events';
import { turningRatedRefusal } from './rated';
import { isRunning, seatOf } from './seats';
import type { TableSettings } from './settings';
import type { Table } from './table';

export interface Actor {
  playerId: string;
  isBot: boolean;
  /** Only a rated table asks. Without it, the actor counts as a guest. */
  isRegistered?: boolean;
}

type HostCommand =
  | { type: 'seatBot'; seat: number | null; level: BotLevel }
  | { type: 'clearSeat'; seat: number }
  | { type: 'changeSettings'; settings: TableSettings }
  | { type: 'start' }
  | { type: 'close' };

type MemberCommand =
  { type: 'leave' } | { type: 'chat'; textRef: string } | { type: 'mute'; playerId: string; muted: boolean };

type SeatCommand =
  | { type: 'salt'; commitment: string; salt: string }
  | { type: 'cut'; cut: number | null }
  | { type: 'move'; move: Move; seen: Position }
  | { type: 'signal'; signal: Signal }
  | { type: 'takeSeatBack' }
  | { type: 'offerRematch'; tableId: string };

export type TableCommand =
  | { type: 'join'; seat: number | null; inviteCode: string | null }
  | HostCommand
  | MemberCommand
  | SeatCommand;

/** No events means that the table already is as the command would leave it. */
export function decideTable(
  table: Table,
  actor: Actor,
  command: TableCommand,
  circumstances: Circumstances,
  hasBlocked: HasBlocked = () => false,
): TableEvent[] | Refusal {
  const inviteCode = command.type === 'join' ? command.inviteCode : null;
  if (!mayFind(table, { playerId: actor.playerId, inviteCode })) return noSuchTable();
  if (table.closed) return new Refusal('WRONG_PHASE', 'This table is closed.');
  const draft = new Draft(table, circumstances);
  return dispatch(draft, actor, command, hasBlocked) ?? draft.finish();
}

function dispatch(
  draft: Draft,
  actor: Actor,
  command: TableCommand,
  hasBlocked: HasBlocked,
): Refusal | undefined {
  const { table } = draft;
  const { playerId, isBot } = actor;
  switch (command.type) {
    case 'join':
      return join(draft, { kind: 'player', playerId, isBot }, command.seat, actor, hasBlocked);
    case 'seatBot':
    case 'clearSeat':
    case 'changeSettings':
    case 'start':
    case 'close':
      return table.hostId === playerId
        ? asHost(draft, actor, command)
        : new Refusal('FORBIDDEN', 'Only the host may do this.');
    case 'leave':
    case 'chat':
    case 'mute':
      return isMember(table, playerId) ? asMember(draft, playerId, command) : notSeated();
    default: {
      const seat = seatOf(table.seats, playerId);
      return seat === null ? notSeated() : asSeat(draft, playerId, seat, command);
    }
  }
}

function notSeated(): Refusal {
  return new Refusal('NOT_SEATED', 'You have no seat at this table.');
}

function asHost(draft: Draft, host: Actor, command: HostCommand): Refusal | undefined {
  if (command.type !== 'close' && draft.table.phase !== 'seating') {
    return new Refusal('WRONG_PHASE', 'This table has already started.');
  }
  switch (command.type) {
    case 'seatBot':
      return takeSeat(draft, { kind: 'houseBot', level: command.level }, command.seat);
    case 'clearSeat':
      return clearSeat(draft, command.seat);
    case 'changeSettings':
      return (
        turningRatedRefusal(draft.table, host, command.settings) ?? changeSettings(draft, command.settings)
      );
    case 'start':
      return start(draft);
    case 'close':
      if (draft.table.settings.rated && isRunning(draft.table))
        return new Refusal('FORBIDDEN', 'A rated match cannot be closed. Play it out, or leave to concede.');
      closeTable(draft, 'host');
      return undefined;
  }
}

function asMember(draft: Draft, playerId: string, command: MemberCommand): Refusal | undefined {
  switch (command.type) {
    case 'chat':
      return postChat(draft, playerId, command.textRef);
    case 'mute':
      return changeMute(draft, playerId, command.playerId, command.muted);
    case 'leave':
      if (draft.table.tournament && isRunning(draft.table))
        return new Refusal('FORBIDDEN', "To leave a tournament's table, withdraw from the tournament.");
      leave(draft, playerId);
      return undefined;
  }
}

function asSeat(draft: Draft, playerId: string, seat: number, command: SeatCommand): Refusal | undefined {
  if (draft.table.paused && ['cut', 'move', 'signal'].includes(command.type))
    return new Refusal('WRONG_PHASE', 'The organiser has paused the tournament.');
  switch (command.type) {
    case 'salt':
      return giveSalt(draft, playerId, command.commitment, command.salt);
    case 'cut':
      return cutDeck(draft, seat, command.cut);
    case 'move':
      return makeMove(draft, seat, command.move, command.seen);
    case 'signal':
      return sendSignal(draft, seat, command.signal);
    case 'takeSeatBack':
      takeSeatBack(draft, seat);
      return undefined;
    case 'offerRematch':
      if (draft.table.rematchId !== command.tableId)
        draft.emit({ type: 'RematchOffered', playerId, tableId: command.tableId });
      return undefined;
  }
}
