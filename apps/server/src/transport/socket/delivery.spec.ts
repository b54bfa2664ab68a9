import { Feed } from '@gaigel/streams';
import { enclose, PIECE_LENGTH } from '../execution/json';
import { Scheduler } from '../scheduling/scheduler';
import { Delivery } from './delivery';

const [small, large] = [{ length: 1 }, { length: PIECE_LENGTH + 1 }];

/** Delivers the events, and returns the kind of task as which it was first queued, and then wrote each result. */
async function kindsFor(events: { length: number; isLiveForSeat?: boolean }[]) {
  const task = new Scheduler(null).taskFor({ address: 'here', key: 'ann' });
  const kinds = [task.kind];
  const delivery = new Delivery({
    id: '1',
    run: { context: { task }, mayBePlay: true },
    feed: new Feed({ listen: () => () => undefined, take: () => events.shift() ?? 'ended' }),
    updates: {
      of(_run: unknown, { length }: typeof small) {
        kinds.push(task.kind);
        return enclose('[', ['1'.repeat(length)], ']');
      },
    },
    outbox: { sendResult: () => expect(task.kind).toBe('feed') },
  } as any);
  await delivery.next();
  return kinds;
}

it('begins as a brief task, and goes on as a feed', async () => {
  expect(await kindsFor([small, small])).toEqual(['brief', 'feed', 'feed']);
});

it('works out results as a bulky task while they are large, but sends them as a feed', async () => {
  const kinds = await kindsFor([large, large, small, small]);
  expect(kinds).toEqual(['brief', 'feed', 'bulky', 'bulky', 'feed']);
});

it("does not put a seat's live update among the bulky tasks", async () => {
  expect(await kindsFor([large, { ...small, isLiveForSeat: true }])).toEqual(['brief', 'feed', 'feed']);
});
