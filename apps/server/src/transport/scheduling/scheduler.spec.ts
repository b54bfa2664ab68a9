import { performance } from 'node:perf_hooks';
import { setImmediate as nextIteration } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Budget } from './budget';
import { FairQueue } from './fair-queue';
import { Scheduler } from './scheduler';
import { CallerSemaphore } from './semaphores';
import { type Task, TaskCancelled, type TaskKind } from './task';

const caller = (address: string, key = address) => ({ address, key });

/** Keeps the thread busy for at least this long. */
function work(ms: number) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

async function steps(task: Task, count: number, step: () => unknown) {
  for (let done = 0; done < count; done++) await task.turn().then(step);
}

describe('the fair queue', () => {
  /** Items are written as address/player/number. Gives the milliseconds that each got. */
  function serve(items: string[], costOf: (item: string) => number) {
    const queue = new FairQueue<string>((top, item) =>
      top.member(item[0], 1).member(item[2], 1).member(item, 1),
    );
    for (const item of items) queue.add(item);
    const spent = new Map<string, number>();
    for (let total = 0; total < 1200;) {
      const item = queue.first();
      total += costOf(item);
      spent.set(item, (spent.get(item) ?? 0) + costOf(item));
      queue.served(costOf(item), true);
    }
    return Object.fromEntries(spent);
  }

  it('gives no more time for more requests or more accounts', () => {
    expect(serve(['a/x/1', 'a/x/2', 'a/x/3', 'a/y/1', 'b/z/1'], () => 1)).toEqual({
      ...{ 'a/x/1': 100, 'a/x/2': 100, 'a/x/3': 100 },
      ...{ 'a/y/1': 300, 'b/z/1': 600 },
    });
  });

  it('shares time, not steps', () => {
    expect(serve(['a/x/1', 'b/y/1'], (item) => (item === 'a/x/1' ? 1 : 0.125))).toEqual({
      'a/x/1': 600,
      'b/y/1': 600,
    });
  });
});

it('refills a budget evenly, up to its size, and caps a debt', () => {
  const budget = new Budget({ burstMs: 100, share: 0.5 });
  budget.spend(130, 1_000_000);
  expect([0, 20, 60, 500].map((later) => budget.msInDebt(1_000_000 + later))).toEqual([60, 40, 0, 0]);
  budget.spend(5000, 2_000_000);
  expect(budget.msInDebt(2_000_000)).toBe(200);
});

describe('the scheduler', () => {
  it('runs play before any background work that was waiting', async () => {
    const scheduler = new Scheduler(null);
    const order: string[] = [];
    const waiting = Array.from({ length: 50 }, () =>
      steps(scheduler.taskFor(caller('a')), 1, () => order.push('other')),
    );
    const move = Object.assign(scheduler.taskFor(caller('a', 'player')), { isPlay: true });
    await Promise.all([...waiting, steps(move, 1, () => order.push('move'))]);
    expect(order.indexOf('move')).toBe(0);
  });

  it('gives the thread back after each slice of background work', async () => {
    const scheduler = new Scheduler(null);
    let iteration = 0;
    const iterations: number[] = [];
    const tasks = ['a', 'b', 'c'].map((address) => scheduler.taskFor(caller(address)));
    const working = Promise.all(
      tasks.map((task) => steps(task, 5, () => (work(1), iterations.push(iteration)))),
    );
    while (iterations.length < 15) await nextIteration(iteration++);
    await working;
    expect(new Set(iterations).size).toBe(15);
  });

  it('lets a feed finish before the next feed begins, and a request pass them', async () => {
    let now = 0;
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
    const scheduler = new Scheduler(null);
    const order: string[] = [];
    const run = (name: string, kind: TaskKind) =>
      steps(Object.assign(scheduler.taskFor(caller('a')), { kind }), 2, () => (now++, order.push(name)));
    await Promise.all([run('first', 'feed'), run('second', 'feed'), run('request', 'brief')]);
    clock.mockRestore();
    expect(order).toEqual(['first', 'request', 'first', 'request', 'second', 'second']);
  });

  it('takes a caller who plays without a break for background work, but not their neighbour', async () => {
    const scheduler = new Scheduler(null);
    const [greedy, person] = ['greedy', 'person'].map((key) =>
      Object.assign(scheduler.taskFor(caller('a', key)), { isPlay: true }),
    ) as [Task, Task];
    const { spentMs } = scheduler;
    for (let count = 0; count < 1000 && spentMs.background === 0; count++)
      await steps(greedy, 1, () => work(1));
    await nextIteration();
    const before = { ...spentMs };
    expect(before.play).toBeGreaterThanOrEqual(10);
    expect(before.background).toBeGreaterThan(0);

    await steps(person, 1, () => work(1));
    await nextIteration();
    expect(spentMs.play).toBeGreaterThan(before.play);
    expect(spentMs.background).toBe(before.background);
  });

  it('charges a caller for the promises that follow from a step, and nobody else', async () => {
    const scheduler = new Scheduler({ count: 5, seconds: 3600 });
    const [greedy, neighbour] = [scheduler.taskFor(caller('a', 'x')), scheduler.taskFor(caller('a', 'y'))];
    await steps(greedy, 1, async () => {
      for (let hop = 0; hop < 10; hop++) await Promise.resolve(work(1));
    });
    await nextIteration();
    expect(scheduler.taskFor(greedy.caller).overdraft()).toMatchObject({
      code: 'RATE_LIMITED',
      details: { retryAfterMs: expect.any(Number) },
    });
    expect(neighbour.overdraft()).toBeNull();
  });

  it('stops a cancelled task at its next turn, unless it must not stop halfway', async () => {
    const scheduler = new Scheduler(null);
    const [query, mutation] = [scheduler.taskFor(caller('a')), scheduler.taskFor(caller('a'))];
    query.isCancellable = true;
    const turns = [query.turn(), mutation.turn()];
    for (const task of [query, mutation]) task.cancel();
    expect(await Promise.allSettled(turns)).toMatchObject([
      { reason: expect.any(TaskCancelled) },
      { status: 'fulfilled' },
    ]);
  });
});

it('keeps a caller and an address within their places, and nobody else waiting', async () => {
  const semaphore = new CallerSemaphore({ perCaller: 1, perAddress: 2 });
  const holding = new Map<string, () => void>();
  for (const name of ['a x 1', 'a x 2', 'a y', 'a z', 'b w']) {
    const [address, key] = name.split(' ');
    void semaphore.acquire(caller(address!, key)).then((release) => holding.set(name, release));
  }
  const holders = () => nextIteration().then(() => [...holding.keys()].sort());

  expect(await holders()).toEqual(['a x 1', 'a y', 'b w']);
  holding.get('a x 1')!();
  expect(await holders()).toEqual(['a x 1', 'a y', 'a z', 'b w']);
  holding.get('a y')!();
  expect(await holders()).toContain('a x 2');
});
