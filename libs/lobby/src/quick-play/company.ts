import type { HasBlocked } from '@gaigel/table';
import type { Ticket } from './queue';

type Wish = Pick<Ticket, 'playerId' | 'isBot' | 'withBots' | 'rated'>;

/** The groups that the ticket's holder could sit down with, they included. People come before bots. */
function poolsFor<Each extends Wish>(ticket: Wish, waiting: Each[]): Each[][] {
  if (ticket.rated) return [waiting.filter(({ rated, isBot }) => rated && isBot === ticket.isBot)];
  const unrated = waiting.filter(({ rated }) => !rated);
  const people = unrated.filter(({ isBot }) => !isBot);
  const mixed = unrated.filter(({ isBot, withBots }) => isBot || withBots);
  if (ticket.isBot) return [mixed];
  return ticket.withBots ? [people, mixed] : [people];
}

/** The size of the largest such group, without regard to blocks. */
export function companySize(ticket: Wish, waiting: Wish[]): number {
  return Math.max(...poolsFor(ticket, waiting).map((pool) => pool.length));
}

function avoid(one: Ticket, other: Ticket, hasBlocked: HasBlocked): boolean {
  return hasBlocked(one.playerId, other.playerId) || hasBlocked(other.playerId, one.playerId);
}

/** A full table for the ticket at which nobody has blocked anybody, oldest first. Who has waited longest is preferred. */
export function findCompany(
  ticket: Ticket,
  waiting: Ticket[],
  players: number,
  hasBlocked: HasBlocked,
): Ticket[] | null {
  const avoided = new Map(
    waiting.map((one) => [one, new Set(waiting.filter((other) => avoid(one, other, hasBlocked)))]),
  );
  const complete = (chosen: Ticket[], candidates: Ticket[]): Ticket[] | null => {
    if (chosen.length === players) return chosen;
    const last = chosen.at(-1)!;
    const left = candidates.filter((other) => other !== last && !avoided.get(last)!.has(other));
    for (let index = 0; chosen.length + left.length - index >= players; index++) {
      const company = complete([...chosen, left[index]!], left.slice(index + 1));
      if (company) return company;
    }
    return null;
  };
  for (const pool of poolsFor(ticket, waiting)) {
    const company = complete([ticket], pool);
    if (company) return waiting.filter((each) => company.includes(each));
  }
  return null;
}

/** The ticket that blocks keep from the most others, and of several such the newest. */
export function hardestToSeat(waiting: Ticket[], hasBlocked: HasBlocked): Ticket {
  const counts = waiting.map((one) => waiting.filter((other) => avoid(one, other, hasBlocked)).length);
  return waiting[counts.lastIndexOf(Math.max(...counts))]!;
}
