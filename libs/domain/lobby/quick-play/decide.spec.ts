import { unlessRefused } from '@gaigel/refusal';
import { resolveTableRules } from '@gaigel/table';
import fc from 'fast-check';
import {
  confirmSeated,
  dropTicket,
  EMPTY_QUEUE_MS,
  ENDED_TICKETS_KEPT,
  enterQueue,
  MAX_WAITING,
  playersToCheckForBlocks,
  putOnHold,
  RESTATE_AFTER_EVENTS,
  TICKET_MEMORY_MS,
  tidyingDueAt,
  tidyQueue,
} from './decide';
import { evolveQueue, type Queue, type QueueEvent, type Withdrawal } from './queue';
import { viewTicket } from './ticket-view';

const LIFETIME_MS = 30_000;

/** A ticket's id is its player's, unless one is given. Names that start with `bot` are bot accounts. */
class Line {
  queue!: Queue;
  now = 0;
  readonly commits: QueueEvent[][] = [];
  readonly atTheirLimit = new Set<string>();
  readonly withdrawals = new Map<string, Withdrawal>();
  /** Each block is written as `blocker>blocked`. */
  readonly blocks = new Set<string>();

  constructor(private readonly players: number) {}

  apply(events: QueueEvent[]) {
    if (events.length > 0) this.commits.push(events);
    for (const event of events) this.queue = evolveQueue(this.queue ?? null, event, this.now);
    return events.map(({ type }) => type);
  }

  enter(playerId: string, { id = playerId, withBots = false, renewalOnly = false } = {}) {
    const entry = {
      rules: unlessRefused(resolveTableRules({ players: this.players })),
      ticket: { id, playerId, isBot: playerId.startsWith('bot'), withBots },
      lifetimeMs: LIFETIME_MS,
      renewalOnly,
    };
    const known = playersToCheckForBlocks(this.queue ?? null, entry);
    return this.apply(
      enterQueue(this.queue ?? null, entry, {
        now: this.now,
        withdrawalOf: (ticket) => this.withdrawals.get(ticket.playerId) ?? null,
        hasRoom: (id) => !this.atTheirLimit.has(id),
        hasBlocked: (...pair) => pair.every((id) => known.includes(id)) && this.blocks.has(pair.join('>')),
        tableIdFor: (ids) => ids.join('+'),
      }),
    );
  }

  hold(id: string) {
    return this.apply(putOnHold(this.queue, id, this.now));
  }

  seatAll() {
    for (const { tableId } of this.queue.matches) this.apply(confirmSeated(this.queue, tableId, this.now));
  }

  statusOf(id: string) {
    return viewTicket(this.queue, id)?.status;
  }

  get tables() {
    return this.queue.matches.map(({ tableId }) => tableId);
  }
}

it('matches as soon as enough wait, and names the table once it exists', () => {
  const line = new Line(3);
  line.enter('ann');
  line.enter('bob');
  expect(viewTicket(line.queue, 'ann')).toMatchObject({ status: 'waiting', playersMissing: 1 });
  line.enter('eve');
  expect(viewTicket(line.queue, 'ann')).toMatchObject({ status: 'matched', tableId: null });
  line.seatAll();
  expect(viewTicket(line.queue, 'ann')).toMatchObject({ status: 'seated', tableId: 'ann+bob+eve' });
  expect(confirmSeated(line.queue, 'ann+bob+eve', 0)).toEqual([]);
});

it('does not queue a ticket again that was matched or has left', () => {
  const line = new Line(2);
  for (const name of ['ann', 'bob', 'eve']) line.enter(name);
  line.apply(dropTicket(line.queue, 'eve', 'left', 0));
  expect(dropTicket(line.queue, 'ann', 'left', 0)).toEqual([]);
  expect(line.enter('ann')).toEqual([]);
  line.seatAll();
  expect([line.enter('ann'), line.enter('eve')]).toEqual([[], []]);
});

it('never matches a player with themselves', () => {
  const line = new Line(2);
  line.enter('ann', { id: 'phone' });
  line.enter('ann', { id: 'laptop' });
  expect([line.statusOf('phone'), line.statusOf('laptop')]).toEqual(['left', 'waiting']);
});

it('seats bot accounts only with people who ask, and prefers people even then', () => {
  const line = new Line(2);
  line.enter('bot1');
  line.enter('ann');
  expect(line.tables).toEqual([]);
  line.enter('bob', { withBots: true });
  line.enter('eve', { withBots: true });
  expect(line.tables).toEqual(['ann+bob', 'bot1+eve']);
});

it('lets a ticket lapse unless it is renewed, and takes it back later', () => {
  const line = new Line(4);
  line.enter('ann');
  line.enter('bob');
  line.now = LIFETIME_MS - 1;
  expect(line.enter('bob')).toEqual(['TicketRenewed']);
  expect(tidyQueue(line.queue, line.now)).toEqual([]);
  line.now = tidyingDueAt(line.queue);
  line.apply(tidyQueue(line.queue, line.now));
  expect([line.statusOf('ann'), line.statusOf('bob')]).toEqual(['lapsed', 'waiting']);
  expect(line.enter('ann')).toEqual(['TicketIssued']);
});

it.each<[string, (line: Line) => unknown]>([
  ['whose time is up', (line) => (line.now = LIFETIME_MS)],
  ['who has since sat down at too many tables', (line) => line.atTheirLimit.add('ann')],
])('matches nobody %s', (_, change) => {
  const line = new Line(2);
  line.enter('ann');
  change(line);
  line.enter('bob');
  expect([line.statusOf('ann'), line.statusOf('bob')]).toEqual(['lapsed', 'waiting']);
});

it('closes once it has stood empty, but never before its tables are made', () => {
  const line = new Line(2);
  line.enter('ann');
  line.enter('bob');
  line.now = 10 * EMPTY_QUEUE_MS;
  expect(tidyQueue(line.queue, line.now)).toEqual([]);
  line.seatAll();
  expect(tidyQueue(line.queue, line.now + EMPTY_QUEUE_MS - 1)).toEqual([]);
  expect(line.apply(tidyQueue(line.queue, line.now + EMPTY_QUEUE_MS))).toEqual(['QueueClosed']);
  expect(line.enter('eve')).toEqual([]);
});

it('can be folded from its last restatement, which stays bounded', () => {
  const line = new Line(2);
  line.enter('bot');
  for (let player = 0; player < 2 * ENDED_TICKETS_KEPT; player++) {
    line.enter(`p${player}`);
    line.seatAll();
  }
  const tail = line.commits.slice(line.commits.findLastIndex(([first]) => first!.type === 'QueueRestated'));
  expect(tail.length).toBeLessThanOrEqual(RESTATE_AFTER_EVENTS + 1);
  expect(tail[0]![0]).toMatchObject({
    waiting: expect.arrayContaining([expect.objectContaining({ id: 'bot' })]),
  });
  expect((tail[0]![0] as any).ended).toHaveLength(ENDED_TICKETS_KEPT);
  const stored: QueueEvent[] = JSON.parse(JSON.stringify(tail.flat()));
  expect(stored.reduce<Queue | null>((queue, event) => evolveQueue(queue, event, 0), null)).toEqual(
    line.queue,
  );

  line.now = TICKET_MEMORY_MS;
  for (let renewal = 0; renewal <= RESTATE_AFTER_EVENTS; renewal++) line.enter('bot');
  expect(line.queue.ended).toEqual([]);
});

it('in any order of requests, makes only full and willing tables, and leaves none unmade', () => {
  const step = fc.record({
    action: fc.constantFrom('enter', 'enter', 'enter', 'leave', 'wait', 'seat'),
    playerId: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f', 'g', 'bot1', 'bot2', 'bot3', 'bot4'),
    key: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.constantFrom(2, 3, 4, 6), fc.array(step, { size: 'medium' }), (size, steps) => {
      const line = new Line(size);
      line.enter('first');
      for (const { action, playerId, key } of steps) {
        const id = `${playerId}${key}`;
        if (action === 'enter') line.enter(playerId, { id, withBots: key < 2 });
        if (action === 'leave') line.apply(dropTicket(line.queue, id, 'left', line.now));
        if (action === 'wait') line.now += LIFETIME_MS / 3;
        if (action === 'seat') line.seatAll();

        for (const { tickets } of line.queue.matches) {
          expect(new Set(tickets.map((each) => each.playerId)).size).toBe(size);
          if (tickets.some(({ isBot }) => isBot))
            expect(tickets.filter(({ isBot, withBots }) => !isBot && !withBots)).toEqual([]);
        }
        for (const each of line.queue.waiting)
          expect(viewTicket(line.queue, each.id)!.playersMissing).toBeGreaterThan(0);
      }
      const matched = line.commits
        .flat()
        .flatMap((event) => (event.type === 'PlayersMatched' ? event.ticketIds : []));
      expect(new Set(matched).size).toBe(matched.length);
    }),
  );
});

describe('blocks', () => {
  const tablesOf = (line: Line) => line.queue.matches.map(({ tableId }) => tableId);

  it.each(['a>b', 'b>a'])('keep two apart with %s, and neither can tell from their ticket', (block) => {
    const line = new Line(2);
    line.blocks.add(block);
    line.enter('a');
    const alone = viewTicket(line.queue, 'a');
    line.enter('b');
    expect([viewTicket(line.queue, 'a'), viewTicket(line.queue, 'b')]).toEqual([
      alone,
      { ...alone, id: 'b', playerId: 'b' },
    ]);
    line.enter('c');
    line.enter('d');
    expect(tablesOf(line)).toEqual(['a+c', 'b+d']);
  });

  it('pass over the oldest ticket where only the others fit together', () => {
    const line = new Line(3);
    line.blocks.add('a>b').add('c>a');
    for (const id of 'abcd') line.enter(id);
    expect(tablesOf(line)).toEqual(['b+c+d']);
  });

  it('let two meet at the next renewal once they are lifted, unless one has lapsed', () => {
    const line = new Line(2);
    line.blocks.add('a>b').add('a>c').add('b>c');
    line.enter('a');
    line.now += 10;
    for (const id of 'bcb') line.enter(id);
    expect(tablesOf(line)).toEqual([]);
    line.blocks.clear();
    line.now = LIFETIME_MS;
    expect(line.enter('c')).toEqual(['TicketRenewed', 'TicketDropped', 'PlayersMatched']);
    expect(tablesOf(line)).toEqual(['b+c']);
  });

  it('cannot be used to fill a queue and close it to others', () => {
    const line = new Line(4);
    const crowd = Array.from({ length: 2 * MAX_WAITING }, (_, index) => `x${index}`);
    for (const one of crowd) for (const other of crowd) if (one < other) line.blocks.add(`${one}>${other}`);
    for (const id of [...crowd, 'a', 'b']) line.enter(id);
    expect(line.queue.waiting).toHaveLength(MAX_WAITING);
    line.enter('c');
    expect(tablesOf(line)).toEqual(['x0+a+b+c']);
  });

  it('never share a table, and leave nobody waiting who could have one', () => {
    const player = fc.constantFrom(...'abcdefgh');
    fc.assert(
      fc.property(fc.array(fc.tuple(player, player), { maxLength: 14 }), (pairs) => {
        const line = new Line(3);
        for (const [one, other] of pairs) if (one !== other) line.blocks.add(`${one}>${other}`);
        for (const id of 'abcdefgh') line.enter(id);
        const fit = (ids: string[]) =>
          ids.every((one) => ids.every((other) => !line.blocks.has(`${one}>${other}`)));
        expect(tablesOf(line).filter((tableId) => !fit(tableId.split('+')))).toEqual([]);
        const left = line.queue.waiting.map(({ id }) => id);
        const trios = left.flatMap((a) =>
          left.flatMap((b) => left.flatMap((c) => (a < b && b < c ? [[a, b, c]] : []))),
        );
        expect(trios.filter(fit)).toEqual([]);
      }),
    );
  });
});

it.each(['ann', 'bob'])(
  'withdraws a ticket for good as soon as %s comes, before it could be matched',
  (next) => {
    const line = new Line(2);
    line.enter('ann');
    line.withdrawals.set('ann', 'otherTable');
    line.enter(next);
    expect(viewTicket(line.queue, 'ann')).toMatchObject({ status: 'left', withdrawal: 'otherTable' });
    line.withdrawals.clear();
    expect([line.enter('ann'), line.tables]).toEqual([[], []]);
  },
);

it('does not bring back a lapsed ticket for a mere renewal', () => {
  const line = new Line(2);
  line.enter('ann');
  line.apply(tidyQueue(line.queue, LIFETIME_MS));
  expect(line.enter('ann', { renewalOnly: true })).toEqual([]);
});

describe('a ticket on hold', () => {
  it('is neither matched nor counted, and is matched once it is renewed', () => {
    const line = new Line(3);
    line.enter('ann');
    expect([line.hold('ann'), line.hold('ann')]).toEqual([['TicketPutOnHold'], []]);
    for (const id of ['bob', 'eve']) line.enter(id);
    expect(viewTicket(line.queue, 'bob')).toMatchObject({ status: 'waiting', playersMissing: 1 });
    line.enter('ann', { renewalOnly: true });
    expect(line.tables).toEqual(['ann+bob+eve']);
  });

  it('lapses in its time', () => {
    const line = new Line(2);
    line.enter('ann');
    line.hold('ann');
    line.apply(tidyQueue(line.queue, LIFETIME_MS));
    expect(line.statusOf('ann')).toBe('lapsed');
  });

  it('is the first to go from a full queue', () => {
    const line = new Line(2);
    for (let index = 0; index < 2 * MAX_WAITING; index++) {
      line.enter(`x${index}`);
      line.hold(`x${index}`);
    }
    expect(line.queue.waiting).toHaveLength(MAX_WAITING);
    for (const id of ['ann', 'bob']) line.enter(id);
    expect(line.tables).toEqual(['ann+bob']);
  });
});
