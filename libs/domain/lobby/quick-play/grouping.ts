import type { HasBlocked } from '@gaigel/table';
import type { Ticket } from './queue';

type Preferences = Pick<Ticket, 'playerId' | 'isBot' | 'withBots' | 'rated' | 'onHold'>;

/**
 * Returns the pools from which the ticket's table could be filled, each including the ticket. The pool of
 * people comes first.
 */
function poolsFor<Each extends Preferences>(ticket: Preferences, all: Each[]): Each[][] {
  const waiting = all.filter((each) => !each.onHold || each === ticket);
  if (ticket.rated) return [waiting.filter(({ rated, isBot }) => rated && isBot === ticket.isBot)];
  const unrated = waiting.filter(({ rated }) => !rated);
  const people = unrated.filter(({ isBot }) => !isBot);
  const mixed = unrated.filter(({ isBot, withBots }) => isBot || withBots);
  if (ticket.isBot) return [mixed];
  return ticket.withBots ? [people, mixed] : [people];
}

/** Returns the size of the ticket's largest pool, ignoring blocks. */
export function groupSize(ticket: Preferences, waiting: Preferences[]): number {
  return Math.max(...poolsFor(ticket, waiting).map((pool) => pool.length));
}

function avoid(one: Ticket, other: Ticket, hasBlocked: HasBlocked): boolean {
  return hasBlocked(one.playerId, other.playerId) || hasBlocked(other.playerId, one.playerId);
}

/**
 * Finds a full table for the ticket at which nobody has blocked anybody. Older tickets are preferred, and
 * listed first.
 */
export function findGroup(
  ticket: Ticket,
  waiting: Ticket[],
  players: number,
  hasBlocked: HasBlocked,
): Ticket[] | null {
  // A set of tickets is a bit mask over `waiting`, which keeps the search fast even if many players block
  // each other.
  const maskOf = (isIn: (each: Ticket) => boolean): number =>
    waiting.reduce((mask, each, index) => (isIn(each) ? mask | (1 << index) : mask), 0);
  const fitting = waiting.map((one) => maskOf((other) => other !== one && !avoid(one, other, hasBlocked)));
  const choose = (count: number, candidates: number): number | null => {
    if (count === 0) return 0;
    for (let left = candidates; left !== 0; left &= left - 1) {
      const oldest = left & -left;
      const others = choose(count - 1, left & fitting[31 - Math.clz32(oldest)]!);
      if (others !== null) return oldest | others;
    }
    return null;
  };
  for (const pool of poolsFor(ticket, waiting)) {
    const others = choose(
      players - 1,
      maskOf((each) => pool.includes(each)) & fitting[waiting.indexOf(ticket)]!,
    );
    if (others !== null)
      return waiting.filter((each, index) => each === ticket || (others & (1 << index)) !== 0);
  }
  return null;
}

/**
 * Returns the oldest ticket on hold. If there is none, returns the one that blocks keep from the most others,
 * and of several such the newest.
 */
export function hardestToSeat(waiting: Ticket[], hasBlocked: HasBlocked): Ticket {
  const counts = waiting.map((one) => waiting.filter((other) => avoid(one, other, hasBlocked)).length);
  return waiting.find(({ onHold }) => onHold) ?? waiting[counts.lastIndexOf(Math.max(...counts))]!;
}
