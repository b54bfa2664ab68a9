import { resolve } from 'node:path';
import type { BotRequest } from '@gaigel/bots';
import { SearchPool } from '@gaigel/workers';
import { pino } from 'pino';
import { expertSearch } from './house-bots';

const request = { level: 'expert', seed: 1 } as BotRequest;
const { signal } = new AbortController();

it('sends the budget with each search, and leaves the move to the club player while the pool is full', async () => {
  const warnings: unknown[] = [];
  const logger = pino({}, { write: (line) => warnings.push(JSON.parse(line).reason) });
  const pool = new SearchPool(1, { file: resolve('test/support/workers/jobs.js') });
  const search = expertSearch(pool, { threads: 1, playouts: 70, deadlineMs: 200_000 }, logger);
  // None can end before this test yields: one runs, four wait, and two find the pool full.
  const answers = await Promise.all(Array.from({ length: 7 }, () => search(request, signal, true))).finally(
    () => pool.close(),
  );
  expect(answers).toEqual([...Array(5).fill({ ...request, playouts: 70 }), null, null]);
  expect(warnings).toEqual(['full']);
});

it('searches for tables without a person last, and never turns one away', async () => {
  const pool = new SearchPool(1, { file: resolve('test/support/workers/jobs.js') });
  const search = expertSearch(
    pool,
    { threads: 1, playouts: 70, deadlineMs: 200_000 },
    pino({ enabled: false }),
  );
  const order: unknown[] = [];
  const ask = (seed: number, isAwaited: boolean) =>
    search({ ...request, seed }, signal, isAwaited).then((answer: any) => order.push(answer.seed));
  await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ask(seed, seed === 8))).finally(() =>
    pool.close(),
  );
  expect(order).toEqual([1, 8, 2, 3, 4, 5, 6, 7]);
});
