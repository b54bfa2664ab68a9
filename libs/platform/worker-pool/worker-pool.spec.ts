import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { workOn } from './job';
import { type PoolOptions, WAITING_PER_THREAD, WorkerPool } from './worker-pool';

type AnyJobs = Record<string, (input: any) => any>;

const AMPLE = { deadlineMs: 200_000 };
const pools: WorkerPool<AnyJobs>[] = [];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.close())));

function open(options: Partial<PoolOptions> = {}) {
  pools.push(new WorkerPool({ file: resolve('test/support/workers/jobs.js'), threads: 1, ...options }));
  return pools.at(-1)!;
}

const shared = () => new Int32Array(new SharedArrayBuffer(4));
const reasonOf = (job: Promise<unknown>) => job.catch(({ reason }) => reason);

function occupy(pool: WorkerPool<AnyJobs>) {
  const gate = shared();
  const outcome = reasonOf(pool.patient('held', gate));
  const release = () => {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
  };
  return { outcome, release };
}

it('starts a thread only when there is a job for it', async () => {
  const pool = open({ threads: 3 });
  expect(pool.startedThreads).toBe(0);
  expect(await pool.urgent('echo', { card: 'HA' }, AMPLE)).toEqual({ card: 'HA' });
  await pool.patient('echo', 1);
  expect(pool.startedThreads).toBe(1);
});

it('takes no spare job during the rest after one, but any other', async () => {
  const pool = open({ restMsAfter: () => AMPLE.deadlineMs });
  const [first, second] = [1, 2].map((input) => reasonOf(pool.spare('echo', input, { limitMs: 1 })));
  expect([await first, await pool.patient('echo', 3), await pool.urgent('echo', 4, AMPLE)]).toEqual([
    1, 3, 4,
  ]);
  expect(pool.jobCounts).toMatchObject({ spare: 1, running: 0 });
  await pool.close();
  expect(await second).toBe('dropped');
});

it('goes on with spare jobs after the rest', async () => {
  const pool = open({ restMsAfter: () => 1 });
  expect(await Promise.all([1, 2].map((input) => pool.spare('echo', input, { limitMs: 1 })))).toEqual([1, 2]);
});

it('runs urgent jobs before patient ones that came earlier, each kind in order', async () => {
  const pool = open();
  const { release } = occupy(pool);
  const counter = shared();
  const patient = [1, 2].map(() => pool.patient('count', counter));
  const urgent = [1, 2].map(() => pool.urgent('count', counter, AMPLE));
  release();
  expect(await Promise.all([...urgent, ...patient])).toEqual([0, 1, 2, 3]);
});

it('refuses an urgent job while the line is full, and takes one again afterwards', async () => {
  const pool = open();
  const { release } = occupy(pool);
  const waiting = Array.from({ length: WAITING_PER_THREAD }, () => pool.urgent('echo', 1, AMPLE));
  expect(await reasonOf(pool.urgent('echo', 1, AMPLE))).toBe('full');
  release();
  await Promise.all(waiting);
  expect(await pool.urgent('echo', 2, AMPLE)).toBe(2);
});

it('never starts a job that is dropped or late while it waits', async () => {
  const pool = open();
  const { release } = occupy(pool);
  const [counter, withdrawal] = [shared(), new AbortController()];
  const dropped = reasonOf(pool.patient('count', counter, withdrawal));
  withdrawal.abort();
  expect(await dropped).toBe('dropped');
  expect(await reasonOf(pool.urgent('count', counter, { deadlineMs: 1 }))).toBe('late');
  release();
  expect(await pool.patient('count', counter)).toBe(0);
});

it('asks an urgent job to stop before its deadline, and a patient one never', async () => {
  const pool = open();
  const job = pool.urgent('stopAt', null, AMPLE);
  const deadline = Date.now() + AMPLE.deadlineMs;
  expect(await job).toBeLessThan(deadline);
  expect(await pool.patient('stopAt', null)).toBe(Infinity);

  const work = workOn({ stops: (_, shouldStop) => shouldStop() });
  expect([0, Infinity].map((stopAt) => work({ name: 'stops', input: null, stopAt }))).toEqual([true, false]);
});

it('gives up on a job that overruns, and replaces its thread', async () => {
  const pool = open({ stuckMs: 1000 });
  const answers = async () => (await reasonOf(pool.patient('echo', 1))) === 1;
  while (!(await answers()));
  expect(await reasonOf(pool.urgent('held', shared(), { deadlineMs: 1 }))).toBe('late');
  while (!(await answers()));
  expect(pool.startedThreads).toBe(1);
});

it.each(['throws', 'exits'])(
  'goes on after a job that %s, and repeats nothing that it said',
  async (name) => {
    const pool = open();
    const error = await pool.patient(name, 'SECRET').catch((error) => error);
    expect(error.reason).toBe('failed');
    expect(inspect(error)).not.toContain('SECRET');
    expect(await pool.patient('echo', 1)).toBe(1);
  },
);

it('fails every job if its file is missing', async () => {
  const pool = open({ file: resolve('test/support/workers/missing.js'), stuckMs: 2 ** 30 });
  const jobs = [1, 2, 3].map(() => reasonOf(pool.patient('echo', 1)));
  expect(await Promise.all(jobs)).toEqual(['failed', 'failed', 'failed']);
});

it('closes without waiting for a job that never ends', async () => {
  const pool = open();
  await pool.patient('echo', 1);
  const jobs = [occupy(pool).outcome, reasonOf(pool.urgent('echo', 1, AMPLE))];
  await pool.close();
  expect(await Promise.all([...jobs, reasonOf(pool.patient('echo', 1))])).toEqual(Array(3).fill('dropped'));
  expect(pool.startedThreads).toBe(0);
});
