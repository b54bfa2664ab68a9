import { setTimeout as sleep } from 'node:timers/promises';
import { Rng } from '@gaigel/bots';
import type { EventLog } from '@gaigel/event-log';
import { Refusal } from '@gaigel/refusal';
import { nodesPerTest } from '../../../test/support/streams/nodes';
import type { StreamKind } from '../../platform/streams/stream-kind';

// Real nodes run on the real log, behind a link that drops, doubles and delays what they send, and lets them lag.

const rig = nodesPerTest();
const STREAMS = ['list-a', 'list-b'];
const WRITERS = 4;
const WORDS_EACH = 10;
/** A list closes when it is full, so that late records also meet closed streams. */
const FULL = 15;

const lists: StreamKind<string[], string, number> = {
  prefix: 'list-',
  evolve: (state, { events }) => [...(state ?? []), ...events],
  isClosed: (events) => events.includes('end'),
  receiptOf: (state) => state.length,
};

function badLine(log: EventLog, chance: Rng) {
  const held: (() => Promise<void>)[] = [];
  const counts = { dropped: 0, unconfirmed: 0, doubled: 0, delayed: 0 };
  const through: EventLog = Object.create(log, {
    follow: {
      value: ((from, handle) =>
        log.follow(from, async (records) => {
          if (chance.is(0.2)) await sleep(chance.below(20));
          await handle(records);
        })) satisfies EventLog['follow'],
    },
    append: {
      async value(partition: number, key: string, value: string) {
        const send = () => log.append(partition, key, value);
        if (held.length > 0 && chance.is(0.3)) await held.splice(chance.below(held.length), 1)[0]!();
        if (key === 'marker' || chance.is(0.5)) return send();
        const fault = chance.oneOf(Object.keys(counts)) as keyof typeof counts;
        counts[fault]++;
        if (fault === 'doubled' || fault === 'delayed') held.push(send);
        if (fault === 'doubled' || fault === 'unconfirmed') await send();
        if (fault !== 'doubled') throw new Error('No answer.');
      },
    },
  });
  return { through, counts, flush: () => Promise.all(held.splice(0).map((send) => send())) };
}

it.each([1, 2, 3])('loses, doubles and forks nothing (seed %i)', async (seed) => {
  const chance = new Rng(seed);
  const line = badLine(rig.log, chance);
  const start = () => rig.start({ kinds: [lists], through: line.through });
  const nodes = [await start(), await start(), await start()];

  /** Returns the item's place in the list, or null if it is refused for good. Retries go to any node, under one id. */
  async function say(stream: string, word: string): Promise<number | null> {
    const decide = (state: string[] | null) => {
      const length = state?.length ?? 0;
      return length >= FULL
        ? new Refusal('WRONG_PHASE', '', { reason: 'TABLE_CLOSED' })
        : [word, ...(length === FULL - 1 ? ['end'] : [])];
    };
    for (;;) {
      try {
        const { receipt } = await chance
          .oneOf(nodes)
          .node.execute(lists, { stream, commandId: word, decide });
        return Math.min(receipt!, FULL);
      } catch (error: any) {
        if (error.code !== 'UNAVAILABLE') return (expect(error.code).toBe('WRONG_PHASE'), null);
      }
    }
  }

  const told = new Map(STREAMS.map((stream) => [stream, [] as string[]]));
  const write = async (writer: number) => {
    for (let count = 0; count < WORDS_EACH; count++) {
      const [stream, word] = [STREAMS[(writer + count) % STREAMS.length]!, `${writer}.${count}`];
      const place = await say(stream, word);
      if (place !== null) told.get(stream)![place - 1] = word;
      // A node that starts late has only the log to go by.
      if (writer === 0 && count === 3) nodes.push(await start());
    }
  };
  await Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer)));
  await line.flush();

  nodes.push(await start());
  for (const { node } of nodes) {
    await node.follower.barrier();
    for (const stream of STREAMS)
      expect(node.streams.stateOf(lists, stream)).toEqual([...told.get(stream)!, 'end']);
  }
  expect([...told.values()].map(({ length }) => length)).toEqual([FULL, FULL]);
  expect(Object.values(line.counts).filter((count) => count > 0).length).toBeGreaterThan(2);
});
