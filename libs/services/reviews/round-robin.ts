import { isHeld, type Ticket } from './documents';

/** When a review was last begun for each address or player, by digest. */
type ServedAt = ReadonlyMap<string, number>;

/**
 * Takes tickets oldest first, and returns them in the order of service. Addresses take turns, and so do the
 * players within one, so that neither many tickets nor many guests push anybody else back.
 */
export function inRoundRobin(tickets: Ticket[], servedAt: ServedAt): Ticket[] {
  const withinAddress = (own: Ticket[]): Ticket[] => interleaved(groupsOf(own, 'player', servedAt));
  return interleaved(groupsOf(tickets, 'address', servedAt).map(withinAddress));
}

/** The group that has waited longest comes first. Being served starts its wait anew. */
function groupsOf(tickets: Ticket[], level: 'address' | 'player', servedAt: ServedAt): Ticket[][] {
  const groups = new Map<string, Ticket[]>();
  for (const ticket of tickets) {
    const key = keyOf(ticket, level);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(ticket);
  }
  const waitingSince = ([key, [oldest]]: [string, Ticket[]]): number =>
    Math.max(oldest!.askedAt, servedAt.get(key) ?? 0);
  return [...groups].sort((a, b) => waitingSince(a) - waitingSince(b)).map(([, group]) => group);
}

/** All who ask without a token from one address count as one player there. */
function keyOf({ address = '', player }: Ticket, level: 'address' | 'player'): string {
  return level === 'address' ? address : `${address} ${player ?? ''}`;
}

function interleaved(groups: Ticket[][]): Ticket[] {
  return groups
    .flatMap((group) => group.map((ticket, round) => ({ ticket, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ ticket }) => ticket);
}

/** Returns times for `inRoundRobin` that put the askers of these tickets behind all others. */
export function servedNow(tickets: Ticket[], now: number): Map<string, number> {
  return new Map(
    tickets.flatMap((ticket) => [
      [keyOf(ticket, 'address'), now] as const,
      [keyOf(ticket, 'player'), now] as const,
    ]),
  );
}

/** Remembers whom one node's reviewer has served, for as long as they still have tickets. */
export class RoundRobin {
  private servedAt = new Map<string, number>();
  private lastServedAt = 0;

  /** Takes the whole queue, and returns the next ticket that no node is working on. */
  next(tickets: Ticket[]): Ticket | undefined {
    const free = tickets.filter((ticket) => !isHeld(ticket));
    const [ticket] = inRoundRobin(free, this.servedAt);
    // This time is later than every ticket and every earlier turn, whatever the nodes' clocks say.
    this.lastServedAt = Math.max(this.lastServedAt, tickets.at(-1)?.askedAt ?? 0) + 1;
    const present = servedNow(tickets, 0);
    this.servedAt = new Map([
      ...[...this.servedAt].filter(([key]) => present.has(key)),
      ...servedNow(ticket ? [ticket] : [], this.lastServedAt),
    ]);
    return ticket;
  }
}
