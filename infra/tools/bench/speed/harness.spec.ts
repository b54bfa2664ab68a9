import { setImmediate as turn } from 'node:timers/promises';
import { type Clock, closedLoop, fixedRate } from './load';
import { nodesFollowingAll, nodesWithOwnPartitions } from './page/estimates';
import { Scope } from './scope';
import { percentile, ratioOf, spreadOf, spreadsOf } from './statistics';
import { Witnesses } from './witnesses';

/** Jumps from one sleeper's waking to the next, until the work is done. */
async function inMadeUpTime<Result>(work: (clock: Clock) => Promise<Result>) {
  let now = 0;
  const sleepers: { until: number; wake(value: unknown): void }[] = [];
  const done = work({
    now: () => now,
    sleep: (ms) => new Promise((wake) => sleepers.push({ until: now + ms, wake })),
  });
  for (await turn(); sleepers.length > 0; await turn()) {
    const first = sleepers.sort((one, other) => one.until - other.until).shift()!;
    now = first.until;
    first.wake(undefined);
  }
  return done;
}

const tableTaking = (clock: Clock, ...ms: number[]) => ({
  move: async () => void (await clock.sleep(ms.length > 1 ? ms.shift()! : ms[0]!)),
});

describe('a move', () => {
  it('counts only once all four seats have seen it', async () => {
    const witnesses = new Witnesses();
    let isSeen = false;
    void witnesses.expect().then(() => (isSeen = true));
    for (const seat of [2, 0, 3]) witnesses.saw(seat);
    await turn();
    expect(isSeen).toBe(false);
    witnesses.saw(1);
    await turn();
    expect(isSeen).toBe(true);
  });

  it('fails if one seat sees two things instead', async () => {
    const witnesses = new Witnesses();
    const seen = witnesses.expect();
    for (const seat of [0, 1, 2, 2]) witnesses.saw(seat);
    await expect(seen).rejects.toThrow('Seat 2 saw a change that nobody made');
  });

  it('fails the run if it is refused after it was seen', async () => {
    const witnesses = new Witnesses();
    const seen = witnesses.expect();
    for (const seat of [0, 1, 2, 3]) witnesses.saw(seat);
    await seen;
    witnesses.fail(new Error('refused'));
    expect(() => witnesses.throwIfFailed()).toThrow('refused');
    await expect(witnesses.expect()).rejects.toThrow('refused');
  });
});

describe('the closed loop', () => {
  it('runs until the last move is seen', async () => {
    const played = await inMadeUpTime((clock) =>
      closedLoop([tableTaking(clock, 100), tableTaking(clock, 400)], 1, clock),
    );
    expect(played).toEqual({ moves: 10 + 3, seconds: 1.2 });
  });

  it('counts the time of a cut, but not as a move', async () => {
    const played = await inMadeUpTime((clock) =>
      closedLoop([{ ...tableTaking(clock, 100), prepare: tableTaking(clock, 150).move }], 1, clock),
    );
    expect(played).toEqual({ moves: 4, seconds: 1 });
  });
});

describe('the fixed rate', () => {
  it('counts a stall against the moves that fell due during it', async () => {
    const { latenciesMs } = await inMadeUpTime((clock) =>
      fixedRate([tableTaking(clock, 10, 250, 10)], 10, 0.6, clock),
    );
    expect(latenciesMs).toEqual([10, 250, 160, 70, 10, 10]);
  });

  it('spreads the moves evenly over time and tables', async () => {
    const sent: string[] = [];
    await inMadeUpTime((clock) => {
      const tables = ['a', 'b'].map((name) => ({
        move: async () => void sent.push(`${name}${clock.now()}`),
      }));
      return fixedRate(tables, 5, 1, clock);
    });
    expect(sent).toEqual(['a0', 'b200', 'a400', 'b600', 'a800']);
  });
});

describe('the figures', () => {
  it('are medians with their range', () => {
    expect(spreadOf([100, 9, 20])).toEqual({ median: 20, least: 9, most: 100 });
    expect(spreadOf([4, 1, 2, 10]).median).toBe(3);
    expect(() => spreadOf([])).toThrow('Nothing was measured');
    expect(
      spreadsOf([
        { own: 1, alien: NaN },
        { own: 3, alien: NaN },
      ]),
    ).toEqual({ own: { median: 2, least: 1, most: 3 } });
  });

  it('take a percentile by rank', () => {
    const values = Array.from({ length: 200 }, (_, index) => 200 - index);
    expect([50, 99, 100].map((perCent) => percentile(values, perCent))).toEqual([100, 198, 200]);
  });

  it('compare each round with the same round', () => {
    expect(ratioOf([10, 40, 90], [10, 10, 45])).toEqual({ median: 2, least: 1, most: 4 });
  });

  it('estimate that following all partitions has a ceiling', () => {
    const costs = { serving: 1 / 1024, following: 1 / 8192 };
    expect([1024, 4096, 8192].map((rate) => nodesFollowingAll(rate, costs, 1))).toEqual([1, 7, Infinity]);
    expect([1024, 4096, 8192].map((rate) => nodesWithOwnPartitions(rate, costs, 1))).toEqual([1, 4, 8]);
  });
});

it('cleans up in reverse order, once, and after a failure too', async () => {
  const undone: string[] = [];
  const scope = new Scope();
  scope.defer(() => undone.push('cluster'));
  const trial = scope.within(async (inner) => {
    for (const part of ['server', 'tables']) inner.defer(() => undone.push(part));
    throw new Error('refused');
  });
  await expect(trial).rejects.toThrow('refused');
  await scope.close();
  expect(undone).toEqual(['tables', 'server', 'cluster']);
});
